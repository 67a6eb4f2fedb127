// The editor at the other end: how it counts, and the messages that are on their way to it.
#pragma once

#include <string>
#include <vector>

#include "interpreter/hosts/protocol/arguments.hpp"
#include "interpreter/hosts/protocol/connection.hpp"

namespace inkey::dap {

using driver::UserError;
using protocol::Arguments;
using protocol::Json;

constexpr int kOnlyThread = 1;

struct RequestName {
    /// An error response must name a request, so one for a message with no number names one that is never used.
    int seq = protocol::kLargestInteger;
    std::string command;
};

class Client {
public:
    explicit Client(protocol::Streams streams) : connection(std::move(streams)) {}

    protocol::Connection connection;
    int firstLine = 1;
    int firstColumn = 1;
    bool usesUris = false;
    bool takesInvalidated = false;

    /// A null body is left out.
    void respond(const RequestName& request, Json body);
    void refuse(const RequestName& request, const std::string& reason);

    /// An event that a request causes is held back until after the response, unless that is a refusal.
    void event(std::string_view name, Json body = {});
    void output(std::string_view category, std::string_view text);
    /// What the editor has been told of the variables no longer holds.
    void invalidate();

    bool hasNews() const { return !events_.empty(); }
    void sendEvents();

private:
    void send(Json message);

    std::vector<Json> events_;
    int sent_ = 0;
};

}  // namespace inkey::dap
