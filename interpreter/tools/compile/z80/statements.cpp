// The whole program, a statement at a time.
#include <algorithm>
#include <utility>

#include "interpreter/syntax/listing.hpp"
#include "interpreter/tools/compile/z80/generator.hpp"

namespace inkey::compile {

Generated Generator::generate() {
    prologue();
    for (step_ = 0; step_ < outline_.end(); ++step_) statement(step_);
    place(labelOf(step_));
    call("finish");
    rows_->push_back({Row::Kind::statement});
    // A report takes any call into the lines for a GO SUB.
    if (pinned_.contains("enter_line")) {
        place("enter_line");
        op("jp (hl)");
    }
    place(pinned("linesEnd"));

    for (const Function& each : unit_.functions)
        if (each.body.isReached) function(each);
    for (const auto& entry : unit_.loops) {
        const Loop& loop = entry.second;
        if (!loop.isShared) continue;
        inFrame("turn_" + labelOf(entry.first), [&] {
            const std::string done = newLabel();
            assign(loop.counter, loop.stepped);
            branchOnPassing(loop.onTurn, true, done);
            op("pop af");
            jump(pinned(labelOf(entry.first + 1)));
            place(done);
        });
    }
    addData();
    addDefinitions();
    addNames();
    addHiddenVariables();
    addStorage();
    tidy(out_.lines, pinned_);
    tidy(out_.routines, pinned_);
    return std::move(out_);
}

void Generator::prologue() {
    place(pinned("firstLine"));
    if (style_.clearsScreen) call("clearScreen");
    restore(literal(0));
    for (const auto& [index, saved] : unit_.saved) {
        const Variable& variable = unit_.variables[index];
        if (!variable.hasDescriptor()) {
            assign({{.mayBeUnset = true}, Op::variable, Type::number, {}, {}, index}, literal(saved->numbers[0]));
            continue;
        }
        // The bytes stay where the tape has them, in a block with no room that is never moved.
        const std::string bytes =
            saved->sizes.empty() ? saved->characters : tape::encodeVariables({*saved}).substr(3);
        out_.tables.push_back({Row::Kind::label, "saved_" + variable.label});
        std::ranges::move(bytesOf(bytes), std::back_inserter(out_.tables));
        op("ld a,{}", saved->sizes.empty() ? 1 : 2);
        op("ld de,saved_{}", variable.label);
        op("ld bc,{}", bytes.size());
        op("ld hl,{}", variable.label);
        call("store");
    }
    unit_.start() == outline_.end() ? call("report0") : jump(labelOf(unit_.start()));
}

void Generator::statement(StepIndex step) {
    const Action& action = unit_.actions[step];
    const syntax::Line& line = outline_.program().lines[outline_[step].line];
    const bool startsLine = step == outline_.startOfLine(outline_[step].line);
    rows_->push_back({Row::Kind::statement});
    if (startsLine)
        rows_->push_back({Row::Kind::comment, fmt::format("{} {}", line.number, syntax::listLine(line.text).text)});
    place(labelOf(step));
    if (!action.isReached) return;
    if (!action.refusal.empty()) return call("refuse");
    frameUsed_ = 0;
    if (const auto delay = pacing_.delays.find(step); delay != pacing_.delays.end()) {
        constexpr int kTicksInUnit = 26;
        constexpr int kOwnTicks = 250;
        op("ld hl,{}", std::clamp((delay->second - kOwnTicks) / kTicksInUnit, 1, kLargestWord));
        call("delay");
    }
    if (style_.holdsTurns && pacing_.looks.contains(step)) call("holdTurn");
    if (action.command == Command::open || hasPart(action, &Term::usesWorkspace)) call("release");
    command(action);
    if (action.endsInJunk) call("reportC");
}

void Generator::command(const Action& action) {
    const std::vector<Term>& operands = action.operands;
    switch (action.command) {
    case Command::let:
    case Command::read:
        for (std::size_t at = 0; at < operands.size(); at += 2) assign(operands[at], operands[at + 1]);
        return;
    case Command::dim: return dim(operands[0]);
    case Command::ifThen: return ifThen(action);
    case Command::forLoop: return forLoop(action);
    case Command::next: return next(action);
    case Command::goTo:
    case Command::goSub:
    case Command::run: return goTo(action);
    case Command::returnFromSub:
        if (action.mayLackPartner) call("checkReturn");
        return op("ret");
    case Command::stop: return call("report9");
    case Command::clear: unsignedWord(operands[0]); return call("clear");
    case Command::newProgram: return call("ROM_NEW");
    case Command::restore: return restore(operands[0]);
    case Command::print: return items(action.items, true);
    case Command::lprint:
        op("ld a,3");
        call("beginStream");
        return items(action.items, false);
    case Command::input:
        call("beginInput");
        items(action.items, false);
        return call("endInput");
    case Command::colour:
        call("beginColours");
        item(action.items[0]);
        return call("keepColours");
    case Command::plot:
    case Command::draw:
    case Command::circle: return drawing(action);
    case Command::cls: return call("clearScreen");
    case Command::border: unsignedByte(operands[0]); return call("BORDER_A");
    case Command::copy: return call("copyScreen");
    case Command::open: keepAll(operands); return call("openStream");
    case Command::close: number(operands[0]); return call("closeStream");
    case Command::beep: keepAll(operands); return call("beep");
    case Command::pause: unsignedWord(operands[0]); return call("pause");
    case Command::poke:
    case Command::out: return poke(action);
    case Command::randomize: unsignedWord(operands[0]); return call("randomize");
    case Command::save:
    case Command::load:
    case Command::verify: return tapeCommand(action);
    case Command::microdrive:
        for (const Term& operand : operands) effects(operand);
        return call("reportO");
    default: return;
    }
}

/// For a statement that the ROM carries out.
void Generator::keepAll(const std::vector<Term>& operands) {
    for (const Term& operand : operands) {
        value(operand);
        call("keep");
    }
}

/// POKE and OUT.
void Generator::poke(const Action& action) {
    constexpr program::Addresses kOfChannels = {23568, 23754};
    const std::vector<Term> both = settledPair(action.operands, 0, kLargestWord);
    const bool isPoke = action.command == Command::poke;
    const Range where = both[0].range;
    const Term& given = both[1];
    const bool fits = given.range.isWithin(-255, 255);
    const auto emit = [&] {
        if (fits) return byte(given);
        size(given);
        op("ld a,l");
    };
    const bool isGuarded = isPoke && plan_.needsGuard(where);
    if (isPoke && !isGuarded && where.isUnsigned() && both[0].constant()) {
        emit();
        op("ld ({}),a", *both[0].constant());
    } else {
        isPoke ? address(both[0]) : unsignedWord(both[0]);
        fits&& plainWord(given) ? emit() : keepHl(given.mayFail || !fits, emit, "hl");
        isPoke ? op("ld (hl),a") : ops({"ld b,h", "ld c,l", "out (c),a"});
    }
    if (isPoke && !isGuarded && rounded(where).overlaps(kOfChannels.first, kOfChannels.last)) call("leaveScreen");
}

void Generator::restore(const Term& line) {
    const Range lines = both(rounded(line.range), kAnyWord);
    if (line.constant() && !lines.isEmpty()) {
        op("ld hl,{}", dataLabelFrom(outline_.landing(*line.constant())));
    } else {
        Rows pairs;
        const auto addPair = [&](int number, StepIndex step) {
            pairs.push_back({Row::Kind::instruction, fmt::format("dw {},{}", number, dataLabelFrom(step))});
        };
        std::optional<std::size_t> lastLine;
        StepIndex after = outline_.end();
        for (const DataItem& item : unit_.data) {
            const int number = outline_.lineNumberOf(item.step);
            if (number < lines.low || std::exchange(lastLine, outline_[item.step].line) == lastLine) continue;
            if (number >= lines.high) {
                after = item.step;
                break;
            }
            addPair(number, item.step);
        }
        addPair(kLargestWord, after);
        unsignedWord(line);
        op("ld de,{}", table("restore", pairs));
        op("ld bc,{}", pairs.size());
        call("lookUp");
    }
    op("ld (dataPointer),hl");
}

void Generator::tapeCommand(const Action& action) {
    const std::vector<Term>& operands = action.operands;
    const char* const verb = action.command == Command::save   ? "save"
                             : action.command == Command::load ? "load"
                                                               : "verify";
    text(operands[0]);
    call(action.command == Command::save ? "nameToSave" : "nameToFind");
    if (action.tapeForm == syntax::TapeForm::array) {
        const Variable& array = unit_.variableOf(operands[1]);
        op("ld hl,{}", array.label);
        op("ld a,{}", (array.type == Type::string ? 0xC0 : 0x80) | (array.name[0] & 31));
        return op("call {}Array", verb);
    }
    std::vector<Term> both = settled({&operands[1], &operands[2]});
    both = {hold(both[0]), hold(both[1])};
    unsignedWord(both[0]);
    keepHl(
        true, [&] { unsignedWord(both[1]); }, "de");
    op("call {}Code", verb);
}

}  // namespace inkey::compile
