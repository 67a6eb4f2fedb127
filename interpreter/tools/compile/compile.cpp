#include "interpreter/tools/compile/compile.hpp"

#include <algorithm>
#include <stdexcept>

#include "interpreter/tape/compiled.hpp"
#include "interpreter/tools/compile/analysis/conclusions.hpp"
#include "interpreter/tools/compile/analysis/flow.hpp"
#include "interpreter/tools/compile/z80/library.hpp"
#include "interpreter/tools/compile/z80/linker.hpp"

namespace inkey::compile {
namespace {

using source::Severity;
using Kind = Variable::Kind;

/// The statements that can be reached with no computed jump on the way.
std::vector<bool> plainlyReached(const Unit& unit) {
    return program::depthFirst(unit.actions.size() + 1, {unit.start()}, [&](StepIndex step, auto& pending) {
        if (step == unit.actions.size()) return;
        const Action& action = unit.actions[step];
        if (action.command == Command::goSub) pending.push_back(step + 1);
        const bool isComputed = action.command != Command::next && action.targets.size() > 1;
        if (!isComputed && action.command != Command::returnFromSub)
            pending.insert(pending.end(), action.successors.begin(), action.successors.end());
    });
}

HeapSize heapSizeOf(const Unit& unit) {
    constexpr double kMostGuess = 24'000;
    constexpr double kForRecursion = 8000;
    double guess = 1000;
    for (const Variable& variable : unit.variables)
        if (variable.kind == Kind::string && !variable.values.isEmpty()) guess += 2 * variable.values.high;
    std::map<int, double> leastOfArray;
    for (const Action& action : unit.actions) {
        if (action.mayRecur) guess += kForRecursion;
        if (!action.isReached) continue;
        if (action.command == Command::load && action.tapeForm == syntax::TapeForm::array) guess += kMostGuess;
        if (action.command != Command::dim || unit.variableOf(action.operands[0]).kind != Kind::heapArray) continue;
        double least = unit.variableOf(action.operands[0]).width();
        double most = least;
        for (const Term& dimension : action.operands[0].operands) {
            least *= std::clamp(dimension.range.low, 0.0, 1.0 * kLargestWord);
            most *= std::clamp(dimension.range.high, 0.0, 1.0 * kLargestWord);
        }
        double& known = leastOfArray.try_emplace(action.operands[0].index, least).first->second;
        known = std::min(known, least);
        guess += std::max(most - known, 0.0);
    }
    double sure = 0;
    for (const auto& [array, least] : leastOfArray) sure += least;
    // Arrays that BASIC has no room for either give report 4 in both forms.
    return {sure < tape::kRoomIn48K ? static_cast<int>(sure) : 0, static_cast<int>(std::min(guess, kMostGuess))};
}

/// 0 if the program has no use for it.
int addressOf(std::string_view label, const assembler::Assembly& assembly) {
    const auto symbol = assembly.symbols.find(label);
    return symbol == assembly.symbols.end() ? 0 : symbol->second;
}

tape::Compiled::Variable describe(const Variable& variable, const assembler::Assembly& assembly) {
    return {variable.name,
            variable.form(),
            addressOf(variable.label, assembly),
            addressOf(flagOf(variable), assembly),
            variable.sizes,
            variable.isVolatile,
            addressOf("spare_" + variable.label, assembly)};
}

constexpr const char* kOption = "--compile";

class Compilation {
public:
    Compilation(source::Loaded& loaded, const Options& options) : loaded_(loaded), options_(options) {}

    source::Rewritten run() {
        followFlow(unit_);
        plan_ = planMemory(unit_, loaded_.program);
        drawConclusions(unit_, plan_);
        pacing_ = findPacing(unit_);
        reportRefusals();
        checkArrays();
        if (loaded_.ok()) generate();
        if (loaded_.ok()) remark();
        return {.notes = std::move(notes_), .option = kOption};
    }

private:
    source::Diagnostic about(StepIndex step, std::string message, Severity severity) const {
        return loaded_.diagnose(facts_.outline[step].line, facts_.outline[step].span.begin, std::move(message),
                                severity);
    }

    void reportRefusals() {
        const std::vector<bool> isPlainlyReached = plainlyReached(unit_);
        for (StepIndex step = 0; step < unit_.actions.size(); ++step) {
            const Action& action = unit_.actions[step];
            const bool isReadFromElsewhere = isInert(action.command) || action.command == Command::nonsense;
            if (action.command == Command::next && action.mayLackPartner && isSavedLoop(action.operands[0].index))
                loaded_.diagnostics.push_back(about(
                    step, "this cannot be compiled: its FOR ran before the tape was saved. Start before the FOR",
                    Severity::error));
            if (action.refusal.empty()) continue;
            if (isReadFromElsewhere || (action.isReached && isPlainlyReached[step]))
                loaded_.diagnostics.push_back(
                    about(step, "this cannot be compiled: " + action.refusal, Severity::error));
            else if (action.isReached)
                loaded_.diagnostics.push_back(about(
                    step,
                    "if a computed jump comes here, the program will stop with report A, since " + action.refusal,
                    Severity::warning));
        }
    }

    bool isSavedLoop(int variable) const {
        return std::ranges::any_of(unit_.saved, [&](const auto& saved) {
            return saved.first == variable && saved.second->kind == tape::SavedVariable::Kind::loop;
        });
    }

    /// Narrow arrays would fit where BASIC's do not, and the program would then do something else.
    void checkArrays() const {
        std::size_t bytes = storedSize(loaded_.program.program);
        for (const Variable& array : unit_.variables)
            if (array.kind == Kind::fixedArray && !array.values.isEmpty())
                bytes += array.count() * (array.type == Type::string ? 1 : 5);
        if (bytes > tape::kRoomIn48K && storedSize(loaded_.program.program) <= tape::kRoomIn48K)
            throw std::length_error(fmt::format(
                "with its arrays the program takes {} bytes as BASIC, and a 48K Spectrum has room for {}", bytes,
                tape::kRoomIn48K));
    }

    void generate() {
        const auto& parts = loaded_.program.preload.parts;
        Style style{.holdsTurns = options_.turnsPerSecond > 0,
                    .clearsScreen = !facts_.autostart && std::ranges::none_of(parts, &tape::Part::isScreen)};
        HeapSize heap = heapSizeOf(unit_);
        if (plan_.mayClearAnywhere) heap.more = kLargestWord;
        Linked linked;
        for (const bool isCompact : {false, true}) {
            style.isCompact = isCompact;
            Generated generated = Generator(unit_, plan_, pacing_, style).generate();
            generated.symbols["textEnd"] = plan_.textEnd;
            if (style.holdsTurns) generated.symbols["turnLength"] = kMostTurns * 256 / options_.turnsPerSecond;
            linked = link(generated, facts_.outline, plan_.safestRoom, heap);
            if (linked.text.empty() && plan_.room.first + linked.size <= plan_.room.last + 1)
                linked = link(generated, facts_.outline, plan_.room, heap);
            if (!linked.text.empty()) return keep(std::move(linked));
        }
        throw std::length_error(fmt::format(
            "compiled, the program needs {} bytes: {} of code, and {} for its variables and to work in. There are "
            "{}, from {} up to {} at {}",
            linked.size, linked.codeSize, linked.size - linked.codeSize, plan_.room.last + 1 - plan_.room.first,
            plan_.room.first, plan_.whatLimitsRoom, plan_.room.last));
    }

    void keep(Linked linked) {
        const assembler::Assembly& assembly = linked.assembly;
        tape::Compiled compiled{assembly.bytes.substr(0, addressOf("imageEnd", assembly) - assembly.origin),
                                std::move(linked.text),
                                std::move(linked.stepAddresses),
                                addressOf("stackBase", assembly),
                                addressOf(LibraryParts::kFloatingBegins, assembly),
                                addressOf(LibraryParts::kFloatingEnds, assembly),
                                addressOf("refuse", assembly)};
        for (const int address : compiled.stepAddresses) compiled.stepStarts.set(address);
        for (const Variable& variable : unit_.variables)
            if (variable.isNamed()) compiled.variables.push_back(describe(variable, assembly));
        notes_.push_back({Severity::note, loaded_.source.file(), 0, 0,
                          fmt::format("compiled to {} bytes, with {} free as it starts", compiled.code.size(),
                                      plan_.room.last + 1 - addressOf("heap", assembly))});
        loaded_.program.compiled = std::make_shared<const tape::Compiled>(std::move(compiled));
    }

    void remark() {
        if (pacing_.actionLoop && options_.turnsPerSecond == 0)
            notes_.push_back(
                about(*pacing_.actionLoop,
                      "this loop reads the keys and never waits, so the game will now run many times as "
                      "fast. --turns N holds it to N turns a second, and inkey profile tells how many it made",
                      Severity::note));
        if (pacing_.looks.empty() && options_.turnsPerSecond > 0)
            notes_.push_back({Severity::warning, loaded_.source.file(), 0, 0,
                              "--turns has nothing to hold: the program reads no key with INKEY$, IN or PEEK 23560 "
                              "except to wait for one"});
    }

    source::Loaded& loaded_;
    const Options& options_;
    const program::Facts facts_{loaded_.program};
    Unit unit_{facts_, loaded_.setFromOutside};
    MemoryPlan plan_;
    Pacing pacing_;
    std::vector<source::Diagnostic> notes_;
};

}  // namespace

source::Rewritten compile(source::Loaded& loaded, const Options& options) {
    const auto refuse = [&](std::string cause) {
        loaded.diagnostics.push_back({.file = loaded.source.file(), .message = std::move(cause)});
        return source::Rewritten{.option = kOption};
    };
    if (loaded.program.program.dialect != syntax::Dialect::sinclair)
        return refuse("this is Microsoft BASIC, and only Sinclair BASIC can be compiled");
    try {
        return Compilation(loaded, options).run();
    } catch (const std::logic_error& error) {
        return refuse(error.what());
    }
}

}  // namespace inkey::compile
