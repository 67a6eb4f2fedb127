// Constants, DATA, the tables that the library reads, and the variables' room.
#include <algorithm>

#include "interpreter/runtime/state/system_variables.hpp"
#include "interpreter/syntax/characters.hpp"
#include "interpreter/syntax/parser.hpp"
#include "interpreter/tape/compiled.hpp"
#include "interpreter/tools/compile/z80/generator.hpp"

namespace inkey::compile {
namespace {

using Kind = Variable::Kind;

void append(Rows& rows, Rows more) { std::ranges::move(more, std::back_inserter(rows)); }

Rows fiveBytes(number::Number value, std::string_view before = {}) {
    return {{Row::Kind::instruction, fmt::format("db {}{}", before, fmt::join(value.toBytes(), ","))}};
}

/// What comes before a variable's value in the ROM's form of it.
std::string romHeading(const Variable& variable) {
    using enum tape::SavedVariable::Kind;
    const bool isText = variable.type == Type::string;
    tape::SavedVariable saved{.name = variable.name, .sizes = variable.sizes};
    if (variable.kind != Kind::number)
        saved.kind = !isText ? numberArray : saved.sizes.empty() ? string : characterArray;
    if (!saved.sizes.empty()) saved.characters.resize(variable.count() * (isText ? 1 : sizeof(number::FiveBytes)));
    const std::string bytes = tape::encodeVariables({saved});
    return bytes.substr(0, variable.hasDescriptor() ? 1 : bytes.size() - saved.characters.size());
}

}  // namespace

/// Gives the label of these rows, which are kept once however often they are asked for.
std::string Generator::table(std::string_view kind, const Rows& rows) {
    std::string key;
    for (const Row& row : rows) key += row.text + '\n';
    const auto [known, isNew] = tables_.try_emplace(key, fmt::format("{}_{}", kind, tables_.size()));
    if (isNew) {
        out_.tables.push_back({Row::Kind::label, known->second});
        append(out_.tables, rows);
    }
    return known->second;
}

std::string Generator::constant(number::Number value) { return table("number", fiveBytes(value)); }

std::string Generator::characters(const std::string& text) { return table("text", bytesOf(text)); }

std::string Generator::entry(const std::string& address, int length) {
    return table("string", {{Row::Kind::instruction, "db 0"},
                            {Row::Kind::instruction, fmt::format("dw {},{}", address, length)}});
}

std::string Generator::dataLabelFrom(StepIndex step) {
    return fmt::format("data_{}", *dataLabels_.insert(unit_.itemFrom(step)).first);
}

// library/data.asm gives the form.
void Generator::addData() {
    const bool isRead = std::ranges::any_of(
        unit_.actions, [](const Action& action) { return action.isReached && action.command == Command::read; });
    Rows rows;
    for (std::size_t at = 0; at <= unit_.data.size(); ++at) {
        if (dataLabels_.contains(at)) rows.push_back({Row::Kind::label, fmt::format("data_{}", at)});
        if (at == unit_.data.size() || !isRead) continue;
        const Term& item = unit_.data[at].value;
        const auto add = [&](std::string text) { rows.push_back({Row::Kind::instruction, std::move(text)}); };
        if (at == 0 || unit_.data[at - 1].step != unit_.data[at].step)
            rows.push_back(
                {Row::Kind::comment, fmt::format("DATA of line {}", outline_.lineNumberOf(unit_.data[at].step))});
        if (item.op == Op::numberLiteral) {
            const Range range = Range::of(item.value);
            if (range.isWithin(0, 249) && rows.back().text.starts_with("db ") && rows.back().text.size() < 80)
                rows.back().text += fmt::format(",{}", item.value.bits());
            else if (range.isWithin(0, 249))
                add(fmt::format("db {}", item.value.bits()));
            else if (range.isUnsigned())
                add(fmt::format("db 250,{},{}", item.value.bits() & 255, item.value.bits() >> 8));
            else
                append(rows, fiveBytes(item.value, "251,"));
        } else if (item.op == Op::stringLiteral && item.text.size() <= 255) {
            add(fmt::format("db 252,{}", item.text.size()));
            append(rows, bytesOf(item.text));
        } else {
            const std::string label = fmt::format("item_{}", at);
            inFrame(label, [&] { value(item); });
            add(item.type == Type::string ? "db 254" : "db 253");
            add("dw " + label);
        }
    }
    append(out_.tables, rows);
    out_.tables.push_back({Row::Kind::instruction, "db 255"});
}

/// Each DEF FN as a line of BASIC, if the ROM or machine code may look at it. The parameters then live there.
void Generator::addDefinitions() {
    Rows& rows = out_.tables;
    rows.push_back({Row::Kind::instruction, "db 13"});
    rows.push_back({Row::Kind::label, "definitions"});
    for (StepIndex step = 0; step < outline_.end(); ++step) {
        if (outline_[step].command != Command::defFn) continue;
        const auto function = std::ranges::find(unit_.functions, step, &Function::step);
        const bool isCompiled = function != unit_.functions.end();
        if (!unit_.evaluatesText && !(isCompiled && function->showsArguments)) continue;
        const std::string text = syntax::withHiddenNumbers(outline_.textOf(step)) + '\r';
        std::size_t done = 0;
        const auto labelAt = [&](std::size_t offset, std::string label) {
            append(rows, bytesOf(text.substr(done, offset - done)));
            rows.push_back({Row::Kind::label, std::move(label)});
            done = offset;
        };
        rows.push_back({Row::Kind::instruction, fmt::format("dw 0,{}", text.size())});
        labelAt(text.find_first_not_of(' ', text.find('(') + 1), fmt::format("arguments_{}", step));
        for (std::size_t at = 0; isCompiled && at < function->parameters.size(); ++at)
            labelAt(text.find(syntax::control::kNumber, at == 0 ? done : done + 5) + 1,
                    unit_.variableOf(function->parameters[at]).label);
        append(rows, bytesOf(text.substr(done)));
    }
    rows.push_back({Row::Kind::instruction, "db 128"});
}

// library/evaluate.asm gives the form.
void Generator::addNames() {
    Rows& rows = out_.tables;
    rows.push_back({Row::Kind::label, "names"});
    for (const Variable& variable : unit_.variables) {
        if (!variable.isExposed || variable.kind == Kind::parameter) continue;
        const std::string heading = romHeading(variable);
        if (heading.size() > 255)
            throw std::length_error("a name or a list of dimensions is too long for VAL and INPUT");
        const int width = variable.width();
        const bool isRaw = variable.type == Type::string || width == 5;
        const int form = isRaw && !variable.hasDescriptor() ? 0 : static_cast<int>(variable.form());
        append(rows, bytesOf(static_cast<char>(heading.size()) + heading));
        rows.push_back({Row::Kind::instruction, "dw " + flagOf(variable)});
        rows.push_back({Row::Kind::instruction, fmt::format("db {}", form)});
        rows.push_back({Row::Kind::instruction,
                        fmt::format("dw {},{}", variable.label, variable.count() * (isRaw ? width : 1))});
    }
    rows.push_back({Row::Kind::instruction, "db 0"});
}

void Generator::addHiddenVariables() {
    const auto isGuard = [](const Row& row) { return row.text == "call checkAddress"; };
    if (std::ranges::none_of(out_.lines, isGuard) && std::ranges::none_of(out_.routines, isGuard)) return;
    std::vector<int> bits((program::address::kProgram - runtime::sys::kKstate + 7) / 8);
    for (int at = 0; at < static_cast<int>(bits.size()) * 8; ++at)
        bits[at / 8] |= isHidden(runtime::sys::kKstate + at) << at % 8;
    out_.tables.push_back({Row::Kind::label, "hiddenVariables"});
    out_.tables.push_back({Row::Kind::instruction, fmt::format("db {}", fmt::join(bits, ","))});
}

void Generator::addStorage() {
    constexpr int kDescriptorBytes = 7;
    const auto reserve = [](Rows& rows, std::string label, int bytes) {
        rows.push_back({Row::Kind::label, std::move(label)});
        rows.push_back({Row::Kind::instruction, fmt::format("ds {}", bytes)});
    };
    Rows& rows = out_.variables;
    for (const auto& [frame, bytes] : frameSizes_) reserve(rows, frame, bytes);
    for (const Variable& variable : unit_.variables)
        if (variable.isVolatile && variable.hasDescriptor())
            reserve(rows, "spare_" + variable.label, tape::Compiled::kSpareBytes);

    rows.push_back(
        {Row::Kind::comment, "CLEAR sets all from here to 0. The first two descriptors only hold an address."});
    rows.push_back({Row::Kind::label, "variables"});
    int& descriptors = out_.symbols["descriptorCount"] = 2;
    for (const char* label : {"heapEnd", "assigned"}) reserve(rows, label, kDescriptorBytes);
    for (const Variable& variable : unit_.variables) {
        if (!variable.hasDescriptor()) continue;
        reserve(rows, variable.label, kDescriptorBytes);
        ++descriptors;
    }
    std::set<std::string> shared;
    for (const auto& [step, loop] : unit_.loops)
        if (loop.isShared) shared.insert(unit_.variableOf(loop.counter).name);
    for (const std::string& name : shared) reserve(rows, "for_" + name, 2);
    for (const Variable& variable : unit_.variables) {
        const bool isElsewhere = variable.kind == Kind::parameter && variable.isExposed;
        const bool isConstant =
            variable.kind == Kind::bound && (variable.values.only() || variable.values.isEmpty());
        if (variable.hasDescriptor() || isElsewhere || isConstant) continue;
        if (variable.isChecked) reserve(rows, flagOf(variable), 1);
        if (variable.kind == Kind::fixedArray)
            out_.arrays.emplace_back(variable.label, variable.count() * variable.width());
        else
            reserve(rows, variable.label, variable.width());
    }
    rows.push_back({Row::Kind::label, "variablesEnd"});
}

}  // namespace inkey::compile
