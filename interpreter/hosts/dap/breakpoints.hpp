// The breakpoints that the client has asked for. They may come before there is a program to set them in.
#pragma once

#include <set>

#include "interpreter/hosts/dap/sources.hpp"
#include "interpreter/tools/debug/debugger.hpp"

namespace inkey::dap {

constexpr std::size_t kMostBreakpoints = 1000;

class Breakpoints {
public:
    enum class Kind { source, line, data, instruction };

    explicit Breakpoints(Client& client) : client_(client) {}

    /// Sets them all in a program that is new or has changed, and tells the client of each.
    void attach(debug::Debugger& debugger, Sources& sources);

    /// Answers setBreakpoints and its kin. The names of function breakpoints are BASIC lines.
    Json replace(Kind kind, const Arguments& arguments);

    /// The console has breakpoints of its own, which share the ids, and can delete the editor's.
    int newId() { return ++lastId_; }
    void noticeDeletions();

    bool isOf(Kind kind, int id) const;

private:
    struct Wish {
        Kind kind = Kind::source;
        SourceName source;
        Position position;
        std::string name;  ///< The BASIC line, the address, or what to watch.
        std::string condition;
        std::string hitCondition;
        std::string message;

        bool operator==(const Wish&) const = default;
    };
    struct Point {
        Wish wish;
        int id = 0;
        Json answer;  ///< The protocol's Breakpoint.
    };

    static Wish readWish(Kind kind, const SourceName& source, const Arguments& arguments);
    int idFor(const Wish& wish, std::vector<Point>& earlier);
    void apply();
    debug::Breakpoint breakpointFor(Point& point) const;
    debug::Watchpoint watchpointFor(const Point& point) const;

    Client& client_;
    debug::Debugger* debugger_ = nullptr;
    Sources* sources_ = nullptr;
    std::vector<Point> points_;
    std::set<int> setIds_;  ///< Of those that the debugger has been given.
    int lastId_ = 0;
};

/// Answers breakpointLocations.
Json breakpointLocations(const Arguments& arguments, const Sources& sources, const Client& client);

/// Answers dataBreakpointInfo.
Json dataBreakpointInfo(const Arguments& arguments, const debug::Debugger& debugger);

}  // namespace inkey::dap
