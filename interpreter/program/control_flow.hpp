// Where each statement can lead.
#pragma once

#include <optional>
#include <vector>

#include "interpreter/program/constants.hpp"
#include "interpreter/program/outline.hpp"

namespace inkey::program {

struct Edge {
    enum class Kind {
        onward,  ///< To the statement or the line that follows, also after a GO SUB has returned.
        jump,
        call,
        autostart,  ///< From SAVE ... LINE to where the program starts when it is next loaded.
    };

    Kind kind;
    StepIndex from;
    StepIndex to;

    bool staysInRoutine() const { return kind == Kind::onward || kind == Kind::jump; }
};

/// Gives which of `size` nodes a walk comes to. `visit` is called once with each, and adds to `pending` those that
/// follow it, of which the last comes first.
template <typename Visit>
std::vector<bool> depthFirst(std::size_t size, std::vector<StepIndex> pending, Visit visit) {
    std::vector<bool> reached(size);
    while (!pending.empty()) {
        const StepIndex node = pending.back();
        pending.pop_back();
        if (reached[node]) continue;
        reached[node] = true;
        visit(node, pending);
    }
    return reached;
}

/// A graph of the steps and two more nodes: the program's end, and `anywhere`. The way back to the top of a loop is
/// left out, as it leads to nothing new.
class ControlFlow {
public:
    ControlFlow(const Outline& outline, const Constants& constants, std::optional<int> startLine);

    std::size_t size() const { return edges_.size(); }
    const std::vector<Edge>& from(StepIndex node) const { return edges_[node]; }
    /// Where a computed jump goes. It leads to every line.
    StepIndex anywhere() const { return edges_.size() - 1; }
    /// Where RUN and a tape's autostart begin.
    const std::vector<StepIndex>& starts() const { return starts_; }
    /// The edges of every GO SUB, in the program's order.
    const std::vector<Edge>& calls() const { return calls_; }
    bool goesOnward(StepIndex step) const;
    /// Whether some way from it comes to a RETURN that has no GO SUB on that way to answer.
    bool leadsToReturn(StepIndex node) const { return returns_[node]; }

    /// Which nodes the edges that pass `follow` lead to.
    template <typename Follow>
    std::vector<bool> reach(const std::vector<StepIndex>& tops, Follow follow) const {
        return depthFirst(size(), tops, [&](StepIndex node, std::vector<StepIndex>& pending) {
            for (const Edge& edge : edges_[node])
                if (follow(edge)) pending.push_back(edge.to);
        });
    }
    std::vector<bool> reach(const std::vector<StepIndex>& tops) const {
        return reach(tops, [](const Edge&) { return true; });
    }

private:
    void add(Edge::Kind kind, StepIndex from, StepIndex to);
    void addOwnEdges(StepIndex index, const Outline& outline);
    void addJumps(StepIndex index, const Outline& outline, const Constants& constants);
    void findReturns(const Outline& outline);

    std::vector<std::vector<Edge>> edges_;
    std::vector<Edge> calls_;
    std::vector<StepIndex> starts_ = {0};
    std::vector<bool> returns_ = std::vector<bool>(size());
};

}  // namespace inkey::program
