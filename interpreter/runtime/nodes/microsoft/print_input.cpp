// PRINT, INPUT and INPUT$. Each can stop part-way, for a page to be turned or an answer to be typed.
#include <algorithm>

#include "interpreter/runtime/basic/integers.hpp"
#include "interpreter/runtime/basic/storage.hpp"
#include "interpreter/runtime/nodes/microsoft/expressions.hpp"
#include "interpreter/runtime/nodes/microsoft/picture.hpp"
#include "interpreter/runtime/nodes/microsoft/statements.hpp"
#include "interpreter/runtime/nodes/microsoft/teletype.hpp"
#include "interpreter/runtime/nodes/microsoft/typing.hpp"
#include "interpreter/runtime/nodes/planner.hpp"
#include "interpreter/runtime/state/costs.hpp"
#include "interpreter/syntax/microsoft/fields.hpp"

namespace inkey::runtime::microsoft {
namespace {

using ItemKind = syntax::Item::Kind;

Index awaitPageTurn(Machine& machine, std::size_t stage) {
    return suspend(machine, {.wait = Suspension::Wait::scrollPrompt, .endsAtAnyKey = true, .stage = stage});
}

bool hasItem(const syntax::Statement& statement, ItemKind kind) {
    return std::ranges::count(statement.items, kind, &syntax::Item::kind) > 0;
}

Device deviceOf(const syntax::Statement& statement) {
    return hasItem(statement, ItemKind::printer) ? Device::printer : Device::screen;
}

struct TeletypeItem {
    ItemKind kind;
    Device device;
    Formula operand;

    void print(Machine& machine) const {
        switch (kind) {
        case ItemKind::comma: return writeUpToNextZone(machine, device);
        case ItemKind::tab:
            return writeUpToColumn(machine, std::max(count(machine, "TAB's column"), 1) - 1, device);
        case ItemKind::spaces:
            return write(machine, std::string(std::max(count(machine, "SPC's count"), 0), ' '), device);
        case ItemKind::value: return printValue(machine);
        case ItemKind::newLine: return write(machine, "\n", device);
        default: return;
        }
    }

    int count(Machine& machine, const char* what) const {
        return toInteger(machine, operand.number->evaluate(machine), INT16_MIN, INT16_MAX, what);
    }

    void printValue(Machine& machine) const {
        if (operand.number) return write(machine, signedText(operand.number->evaluate(machine)) + ' ', device);
        std::string scratch;
        write(machine, operand.string->evaluate(machine, scratch), device);
    }
};

class TeletypePrint final : public Action {
public:
    TeletypePrint(Binder& binder, const syntax::Statement& statement) {
        const Device device = deviceOf(statement);
        for (const syntax::Item& item : statement.items)
            items_.push_back(
                {item.kind, device, item.operands.empty() ? Formula() : binder.formula(item.operands[0])});
    }

    Index run(Machine& machine, Index /*step*/) const override { return printFrom(machine, 0); }

    Index resume(Machine& machine, Suspension& ended) const override {
        if (ended.wait == Suspension::Wait::expression) return printFrom(machine, ended.stage);
        turnPage(machine);
        return show(machine) ? printFrom(machine, ended.stage) : awaitPageTurn(machine, ended.stage);
    }

private:
    Index printFrom(Machine& machine, std::size_t first) const {
        for (std::size_t at = first; at < items_.size(); ++at) {
            if (!items_[at].operand.plan.carryOut(machine)) return awaitValue(machine, at);
            items_[at].print(machine);
            if (!show(machine)) return awaitPageTurn(machine, at + 1);
        }
        return machine.current + 1;
    }

    std::vector<TeletypeItem> items_;
};

class PrintUsing final : public Action {
public:
    PrintUsing(Binder& binder, const syntax::Statement& statement)
        : device_(deviceOf(statement)),
          endsLine_(hasItem(statement, ItemKind::newLine)),
          picture_(binder.string(statement.operands[0])) {
        for (std::size_t at = 1; at < statement.operands.size(); ++at)
            values_.push_back(binder.operand(statement.operands[at]));
    }

    Index run(Machine& machine, Index /*step*/) const override {
        std::string scratch;
        Picture picture(picture_->evaluate(machine, scratch));
        for (const Formula& value : values_) write(machine, picture.fill(value.evaluate(machine)), device_);
        write(machine, picture.ending() + (endsLine_ ? "\n" : ""), device_);
        return showAll(machine);
    }

    Index resume(Machine& machine, Suspension& /*ended*/) const override {
        turnPage(machine);
        return showAll(machine);
    }

private:
    static Index showAll(Machine& machine) {
        return show(machine) ? machine.current + 1 : awaitPageTurn(machine, 0);
    }

    Device device_;
    bool endsLine_;
    StringPtr picture_;
    std::vector<Formula> values_;
};

class AwaitKeys final : public Action {
public:
    explicit AwaitKeys(NumberPtr count) : count_(std::move(count)) {}

    Index run(Machine& machine, Index /*step*/) const override {
        const int count = toInteger(machine, count_->evaluate(machine), 1, kLongestAnswer, "INPUT$'s count");
        machine.teletype.awaitedKeys.clear();
        return take(machine, count);
    }

    Index resume(Machine& machine, Suspension& ended) const override { return take(machine, ended.stage); }

private:
    static Index take(Machine& machine, std::size_t count) {
        if (takeTypedKeys(machine, machine.teletype.awaitedKeys, count)) return machine.current + 1;
        return suspend(machine, {.wait = Suspension::Wait::pause, .endsAtAnyKey = true, .stage = count});
    }

    NumberPtr count_;
};

class TeletypeInput final : public Action {
public:
    TeletypeInput(Binder& binder, const syntax::Statement& statement)
        : prompt_(statement.items[0].operands[0].text),
          takesWholeLine_(hasItem(statement, ItemKind::inputLine)),
          staysOnLine_(hasItem(statement, ItemKind::semicolon)) {
        for (std::size_t at = 1; at < statement.items.size() - (staysOnLine_ ? 1 : 0); ++at) {
            const syntax::Expression& target = statement.items[at].operands[0];
            variables_.push_back({target.type, PlannedTarget(binder, target)});
        }
    }

    Index run(Machine& machine, Index /*step*/) const override {
        write(machine, prompt_);
        return ask(machine, {});
    }

    Index resume(Machine& machine, Suspension& ended) const override {
        if (ended.wait == Suspension::Wait::expression) return storeFrom(machine, ended.stage, ended.line.text);
        if (ended.wait == Suspension::Wait::line)
            rubOutAnswer(machine, ended.line.text);
        else
            turnPage(machine);
        return ask(machine, std::move(ended.line.text));
    }

private:
    struct Wanted {
        syntax::Type type;
        PlannedTarget target;
    };

    Index ask(Machine& machine, std::string answer) const {
        for (; show(machine); answer.clear()) {
            if (!typeInto(machine, answer)) return awaitKey(machine, std::move(answer));
            const bool isGood = isAcceptable(answer);
            write(machine, isGood && staysOnLine_ ? answer : answer + '\n');
            show(machine);  // Typing began a new page, and an answer is shorter than one.
            machine.teletype.unreadRows = 0;
            if (isGood) return storeFrom(machine, 0, answer);
            write(machine, "?Redo from start\n" + prompt_);
        }
        return awaitPageTurn(machine, 0);
    }

    static Index awaitKey(Machine& machine, std::string answer) {
        drawAnswer(machine, answer);
        const std::size_t cursor = answer.size();
        return suspend(machine,
                       {.wait = Suspension::Wait::line, .endsAtAnyKey = true, .line = {std::move(answer), cursor}});
    }

    std::optional<std::vector<std::string_view>> fieldsOf(std::string_view answer) const {
        return takesWholeLine_ ? std::vector{answer} : syntax::microsoft::splitFields(answer);
    }

    bool isAcceptable(std::string_view answer) const {
        const auto fields = fieldsOf(answer);
        return fields && std::ranges::equal(variables_, *fields, suits);
    }

    Index storeFrom(Machine& machine, std::size_t first, const std::string& answer) const {
        const auto fields = *fieldsOf(answer);
        for (std::size_t at = first; at < variables_.size(); ++at) {
            const PlannedTarget& target = variables_[at].target;
            if (!target.plan.carryOut(machine))
                return suspend(machine, {.wait = Suspension::Wait::expression, .stage = at, .line = {answer}});
            const Location location = target.node->locate(machine);
            if (variables_[at].type == syntax::Type::string)
                store(machine, location, fields[at]);
            else
                storeRead(machine, location, syntax::microsoft::leadingNumber(fields[at]));
        }
        return machine.current + 1;
    }

    static bool suits(const Wanted& wanted, std::string_view field) {
        try {
            return wanted.type == syntax::Type::string || syntax::microsoft::numberInField(field);
        } catch (const number::Error&) {
            return false;
        }
    }

    std::string prompt_;
    bool takesWholeLine_;
    bool staysOnLine_;
    std::vector<Wanted> variables_;
};

}  // namespace

ActionPtr bindTeletypePrint(Binder& binder, const syntax::Statement& statement) {
    binder.charge(cost::kPrint);
    return std::make_unique<TeletypePrint>(binder, statement);
}

ActionPtr bindPrintUsing(Binder& binder, const syntax::Statement& statement) {
    binder.charge(cost::kPrint);
    return std::make_unique<PrintUsing>(binder, statement);
}

ActionPtr bindAwaitKeys(Binder& binder, const syntax::Statement& statement) {
    return std::make_unique<AwaitKeys>(binder.number(statement.operands[0]));
}

ActionPtr bindTeletypeInput(Binder& binder, const syntax::Statement& statement) {
    binder.charge(cost::kPrint);
    return std::make_unique<TeletypeInput>(binder, statement);
}

}  // namespace inkey::runtime::microsoft
