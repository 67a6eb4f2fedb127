#include "interpreter/hosts/dap/client.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace inkey::dap {
namespace {

Json responseTo(const RequestName& request, bool success) {
    return {{"type", "response"}, {"request_seq", request.seq}, {"command", request.command}, {"success", success}};
}

/// An editor shows these failures in their own place, or sends the request without being asked to.
bool failsQuietly(std::string_view command) {
    constexpr auto kQuiet = std::to_array<std::string_view>(
        {"evaluate", "stackTrace", "scopes", "variables", "source", "breakpointLocations", "completions",
         "exceptionInfo", "gotoTargets", "disassemble", "readMemory", "inkey/key", "inkey/releaseKeys",
         "inkey/screen"});
    return std::ranges::count(kQuiet, command) != 0;
}

}  // namespace

void Client::respond(const RequestName& request, Json body) {
    Json response = responseTo(request, true);
    if (!body.is_null()) response["body"] = std::move(body);
    send(std::move(response));
}

void Client::refuse(const RequestName& request, const std::string& reason) {
    Json response = responseTo(request, false);
    response["message"] = reason;
    response["body"]["error"] = {{"id", 1}, {"format", reason}, {"showUser", !failsQuietly(request.command)}};
    // An editor stops listening once a launch has failed, and the output says why it did.
    sendEvents();
    send(std::move(response));
}

void Client::event(std::string_view name, Json body) {
    events_.push_back({{"type", "event"}, {"event", name}});
    if (!body.is_null()) events_.back()["body"] = std::move(body);
}

void Client::output(std::string_view category, std::string_view text) {
    if (text.empty()) return;
    // A trace or a logging breakpoint may give thousands of lines in one slice of a run.
    if (!events_.empty() && events_.back()["event"] == "output" && events_.back()["body"]["category"] == category)
        events_.back()["body"]["output"].get_ref<std::string&>() += text;
    else
        event("output", {{"category", category}, {"output", text}});
}

void Client::invalidate() {
    if (takesInvalidated) event("invalidated", {{"areas", Json::array({"variables"})}});
}

void Client::sendEvents() {
    for (Json& each : std::exchange(events_, {})) send(std::move(each));
}

void Client::send(Json message) {
    message["seq"] = ++sent_;
    connection.send(message);
}

}  // namespace inkey::dap
