#include "interpreter/dap/inspector.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "interpreter/runtime/view.hpp"

namespace inkey::dap {
namespace {

using debug::Shown;

constexpr int kVariablesScope = 1;
constexpr int kRunScope = 2;
constexpr int kScreenScope = 3;
constexpr int kSystemScope = 4;
constexpr int kFirstArray = 5;

std::size_t pageSize(const Arguments& arguments, const std::string& name) {
    const int count = arguments.number(name, 0);
    return count == 0 ? kMostRows : std::min(count, kMostRows);
}

std::vector<Shown> screenRows(const runtime::Machine& machine) {
    std::vector<Shown> rows;
    for (const std::string& text : runtime::screenText(machine))
        rows.push_back({fmt::format("{:02}", rows.size()), "|" + text + "|"});
    return rows;
}

/// A Spectrum moves a string to the end of its variables whenever it is given a value.
std::vector<Shown> variablesByName(const runtime::Machine& machine) {
    std::vector<Shown> variables = debug::variablesOf(machine);
    std::ranges::sort(variables, {}, &Shown::name);
    return variables;
}

std::vector<Shown> runRows(const runtime::Machine& machine) {
    std::vector<Shown> rows;
    for (const Shown& variable : variablesByName(machine))
        if (!variable.detail.empty()) rows.push_back({variable.name, variable.detail});
    rows.push_back({"DATA", debug::describeDataPointer(machine)});
    rows.push_back({"statements", std::to_string(machine.statements)});
    rows.push_back({"Spectrum time", fmt::format("{:.2f} s", runtime::toSeconds(machine.clock.now))});
    return rows;
}

Json scopeOf(std::string_view name, int reference) {
    return {{"name", name}, {"variablesReference", reference}, {"expensive", false}};
}

}  // namespace

Json Inspector::stackTrace(const Arguments& arguments) {
    const runtime::Machine& machine = debugger_.machine();
    std::size_t level = arguments.number("startFrame", 0);
    Json frames = Json::array();
    for (const debug::Frame& frame : debug::framesOf(machine, level, pageSize(arguments, "levels"))) {
        frames.push_back(sources_.locate(machine.code, frame.step));
        frames.back().update(
            {{"id", ++level}, {"name", fmt::format("{}, {}", frame.name, debug::describe(frame.place))}});
    }
    return {{"stackFrames", frames}, {"totalFrames", machine.goSubs.size() + 1}};
}

/// BASIC's variables are all global, so every frame has the same scopes.
Json Inspector::scopes(const Arguments& arguments) const {
    if (static_cast<std::size_t>(arguments.number("frameId")) > debugger_.machine().goSubs.size() + 1)
        throw debug::UserError("there is no such frame");
    return {{"scopes",
             {scopeOf("Variables", kVariablesScope), scopeOf("Run", kRunScope), scopeOf("Screen", kScreenScope),
              scopeOf("System variables", kSystemScope)}}};
}

Json Inspector::variables(const Arguments& arguments) {
    const int reference = arguments.number("variablesReference");
    const std::size_t first = arguments.number("start", 0);
    const std::size_t count = pageSize(arguments, "count");
    const bool isArray = reference >= kFirstArray && reference - kFirstArray < std::ssize(arrays_);
    const std::vector<Shown> rows =
        isArray ? debug::elementsOf(debugger_.machine(), arrays_[reference - kFirstArray], first, count)
                : rowsOf(reference);

    Json all = Json::array();
    if (arguments.text("filter", "") != (isArray ? "named" : "indexed"))
        for (std::size_t row = isArray ? 0 : first; row < rows.size() && all.size() < count; ++row)
            all.push_back(variableOf(rows[row], reference));
    return {{"variables", all}};
}

Json Inspector::evaluate(const std::string& expression, const std::string& valueName) {
    const std::string value = debugger_.evaluate(expression);
    const std::vector<Shown> variables = debug::variablesOf(debugger_.machine());
    const auto same = std::ranges::find(variables, value, &Shown::value);
    Json body = childrenOf(same == variables.end() ? Shown{} : *same);
    body[valueName] = value;
    return body;
}

Json Inspector::exceptionInfo() const {
    const debug::Stop& stop = debugger_.lastStop();
    if (!stop.report || !stop.report->isError()) throw debug::UserError("the program has not stopped for an error");
    return {{"exceptionId", stop.report->text()}, {"description", stop.report->cause}, {"breakMode", "unhandled"}};
}

bool Inspector::holdsVariables(int reference) { return reference != kRunScope && reference != kScreenScope; }

std::vector<Shown> Inspector::rowsOf(int reference) const {
    const runtime::Machine& machine = debugger_.machine();
    switch (reference) {
    case kVariablesScope: return variablesByName(machine);
    case kRunScope: return runRows(machine);
    case kScreenScope: return screenRows(machine);
    case kSystemScope: return debug::systemVariablesOf(machine);
    default: throw debug::UserError("there is no such variablesReference");
    }
}

Json Inspector::variableOf(const Shown& shown, int reference) {
    Json variable = childrenOf(shown);
    variable.update({{"name", shown.name}, {"value", shown.value}});
    if (!shown.detail.empty()) variable["type"] = shown.detail;
    if (holdsVariables(reference)) variable["evaluateName"] = shown.name;
    if (!holdsVariables(reference) || shown.elements > 0)
        variable["presentationHint"]["attributes"] = Json::array({"readOnly"});
    return variable;
}

Json Inspector::childrenOf(const Shown& shown) {
    if (shown.elements == 0) return {{"variablesReference", 0}};
    const auto known = std::ranges::find(arrays_, shown.name) - arrays_.begin();
    if (known == std::ssize(arrays_)) arrays_.push_back(shown.name);
    return {{"variablesReference", kFirstArray + known}, {"indexedVariables", shown.elements}};
}

}  // namespace inkey::dap
