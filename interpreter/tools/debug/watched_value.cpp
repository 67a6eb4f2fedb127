#include "interpreter/tools/debug/watched_value.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "interpreter/driver/describe.hpp"
#include "interpreter/tape/bytes.hpp"
#include "interpreter/tools/debug/arguments.hpp"
#include "interpreter/tools/debug/machine_code/basic_memory.hpp"
#include "interpreter/tools/debug/repeated_query.hpp"
#include "interpreter/tools/debug/typed_values.hpp"
#include "interpreter/tools/debug/values.hpp"
#include "screen/display/characters.hpp"

namespace inkey::debug {
namespace {

using runtime::Machine;
using runtime::Variable;

/// A system variable changes as one number. Of any other bytes, it names the first that differs.
class WatchedMemory final : public WatchedValue {
public:
    explicit WatchedMemory(Field field) : field_(field) {}

    bool readsVariables() const override { return false; }
    void reset(Machine& machine) override { last_ = read(machine); }

    std::optional<Change> look(Machine& machine) override {
        const std::string before = std::exchange(last_, read(machine));
        if (before == last_) return std::nullopt;
        const bool isNamed = !field_.name.empty();
        const std::size_t at = isNamed ? 0 : std::ranges::mismatch(before, last_).in1 - before.begin();
        const auto valueIn = [&](std::string_view bytes) {
            return std::to_string(tape::numberIn(bytes.substr(at, isNamed ? field_.size : 1)));
        };
        return Change{.name = isNamed ? std::string(field_.name) : fmt::format("PEEK {}", field_.address + at),
                      .before = valueIn(before),
                      .after = valueIn(last_)};
    }

private:
    std::string read(Machine& machine) const { return peekBytes(machine, field_.address, field_.size); }

    Field field_;
    std::string last_;
};

class WatchedVariable final : public WatchedValue {
public:
    explicit WatchedVariable(std::string name) : missing_{.name = std::move(name)} {}

    void reset(Machine& machine) override {
        slot_.reset();
        last_ = read(machine);
    }

    std::optional<Change> look(Machine& machine) override {
        const Variable& now = read(machine);
        if (holdTheSame(last_, now)) return std::nullopt;
        return difference(std::exchange(last_, now), now);
    }

private:
    const Variable& read(const Machine& machine) {
        if (!slot_) slot_ = machine.variables.find(missing_.name);
        return slot_ ? machine.variables[*slot_] : missing_;
    }

    static Change difference(const Variable& before, const Variable& after) {
        Shown was = show(before);
        Shown is = show(after);
        const std::size_t elements = before.sizes == after.sizes ? is.elements : 0;
        for (std::size_t index = 0; index < elements && was.value == is.value; ++index) {
            was = showElement(before, index);
            is = showElement(after, index);
        }
        return {.name = is.name, .before = was.value, .after = is.value};
    }

    Variable missing_;
    Variable last_;
    std::optional<runtime::Slot> slot_;
};

class WatchedExpression final : public WatchedValue {
public:
    WatchedExpression(const Machine& machine, std::string_view text)
        : text_(screen::safeText(text)), query_(machine, text) {}

    void reset(Machine& machine) override {
        query_.forget();
        last_ = read(machine);
    }

    std::optional<Change> look(Machine& machine) override {
        const Sample before = std::exchange(last_, read(machine));
        if (before == last_) return std::nullopt;
        return Change{.name = text_, .before = textOf(before), .after = textOf(last_)};
    }

private:
    using Sample = std::optional<runtime::Value>;

    static std::string textOf(const Sample& sample) {
        return sample ? driver::valueAsText(*sample) : std::string(kNoValue);
    }

    Sample read(Machine& machine) {
        try {
            return query_.askIfSet(machine);
        } catch (const UserError&) {
            return std::nullopt;
        }
    }

    std::string text_;
    RepeatedQuery query_;
    Sample last_;
};

}  // namespace

std::unique_ptr<WatchedValue> watchedValueOf(const Machine& machine, std::string_view target) {
    if (const Variable* variable = findVariable(machine.variables, target))
        return std::make_unique<WatchedVariable>(variable->name);
    if (const auto [start, length] = splitAtComma(target); !length.empty()) {
        const runtime::Address address = addressOf(machine, start);
        const int size = readWhole(length, "a length", 1, runtime::Memory::kSize - address);
        return std::make_unique<WatchedMemory>(Field{.address = address, .size = size});
    }
    // Where a register points is not a fixed place.
    if (target.find('%') != std::string_view::npos) return std::make_unique<WatchedExpression>(machine, target);
    if (const std::optional<Field> field = fieldOf(machine, target)) return std::make_unique<WatchedMemory>(*field);
    if (readExpression(machine, target).op != syntax::Op::numberLiteral)
        return std::make_unique<WatchedExpression>(machine, target);
    return std::make_unique<WatchedMemory>(Field{.address = addressOf(machine, target)});
}

}  // namespace inkey::debug
