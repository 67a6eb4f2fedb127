// Operands that wait on the ROM's calculator stack while the next is worked out, and so can be displaced by a
// stray.
#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "interpreter/runtime/basic/free_memory.hpp"
#include "interpreter/runtime/nodes/binder.hpp"

namespace inkey::runtime {

/// If not, nothing that waits for this expression need look.
bool mayLeaveStrays(const syntax::Expression& expression);

/// A string's entry, which is a byte that the ROM happened to have at hand, an address and a length.
Number stringAsNumber(int flag, int address, std::size_t length);

/// A string that waits, and where to keep one that displaces it.
struct WaitingText {
    std::string_view& text;
    std::string& scratch;
};

/// The waiting operands lie under the strays above `height`. Each becomes the entry that the ROM takes for it.
[[gnu::cold]] void displace(Machine& machine, std::size_t height, std::span<Number> waiting);
[[gnu::cold]] void displace(Machine& machine, std::size_t height, std::span<std::string> waiting);
[[gnu::cold]] void displace(Machine& machine, std::size_t height, WaitingText waiting);

/// Evaluates a node while other operands wait for it.
template <typename Waiting, typename Node, typename... Scratch>
[[gnu::always_inline]] inline auto evaluateOver(Machine& machine, Waiting waiting, const Node& node,
                                                Scratch&... scratch) {
    const std::size_t height = strayHeight(machine);
    const auto value = node.evaluate(machine, scratch...);
    if (strayHeight(machine) != height) displace(machine, height, waiting);
    return value;
}

inline std::array<NumberPtr, 2> bindPair(Binder& binder, const syntax::Expression& expression) {
    return {bindNumber(binder, expression.operands[0]), bindNumber(binder, expression.operands[1])};
}

/// The operands of something that takes them all from the stack at once.
template <std::size_t count>
[[gnu::always_inline]] inline std::array<Number, count> evaluateStacked(Machine& machine,
                                                                        const std::array<NumberPtr, count>& nodes) {
    std::array<Number, count> values{nodes[0]->evaluate(machine)};
    for (std::size_t at = 1; at < count; ++at)
        values[at] = evaluateOver(machine, std::span(values).first(at), *nodes[at]);
    return values;
}

}  // namespace inkey::runtime
