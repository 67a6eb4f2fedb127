// Where each statement can lead.
#pragma once

#include <span>
#include <vector>

#include "interpreter/tools/check/constants.hpp"
#include "interpreter/tools/check/outline.hpp"

namespace inkey::check {

struct Edge {
    enum class Kind {
        onward,  ///< To the statement or the line that follows, also after a GO SUB has returned.
        jump,
        call,
    };
    Kind kind;
    StepIndex to;
};

/// The operands of GO TO, GO SUB, RUN and ON.
std::span<const syntax::Expression> destinationsOf(const syntax::Statement& statement);
bool isCall(const syntax::Statement& statement);

/// A graph of the steps and two more nodes: the program's end, and `anywhere`.
class ControlFlow {
public:
    ControlFlow(const Outline& outline, const Constants& constants);

    std::size_t size() const { return edges_.size(); }
    const std::vector<Edge>& from(StepIndex node) const { return edges_[node]; }
    /// Where a computed jump goes. It leads to every line.
    StepIndex anywhere() const { return edges_.size() - 1; }
    /// Where RUN and a tape's autostart begin.
    const std::vector<StepIndex>& starts() const { return starts_; }
    bool goesOnward(StepIndex step) const;

    /// Which nodes the edges that pass `follow(from, edge)` lead to.
    template <typename Follow>
    std::vector<bool> reach(std::vector<StepIndex> pending, Follow follow) const {
        std::vector<bool> reached(size());
        while (!pending.empty()) {
            const StepIndex node = pending.back();
            pending.pop_back();
            if (reached[node]) continue;
            reached[node] = true;
            for (const Edge& edge : edges_[node])
                if (follow(node, edge)) pending.push_back(edge.to);
        }
        return reached;
    }

private:
    void addJumps(StepIndex index, const Outline& outline, const Constants& constants);
    void addConditions(const Outline& outline, std::size_t line);
    void addSkippedLoops(const Outline& outline);

    std::vector<std::vector<Edge>> edges_;
    std::vector<StepIndex> starts_ = {0};
};

}  // namespace inkey::check
