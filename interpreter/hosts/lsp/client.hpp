// The editor at the other end: what it can do, and the messages that go to it.
#pragma once

#include <string>
#include <string_view>

#include "interpreter/hosts/protocol/arguments.hpp"
#include "interpreter/hosts/protocol/connection.hpp"

namespace inkey::lsp {

using protocol::Arguments;
using protocol::Json;

/// JSON-RPC's, and then the protocol's own.
enum class ErrorCode {
    parseError = -32700,
    invalidRequest = -32600,
    methodNotFound = -32601,
    invalidParams = -32602,
    internalError = -32603,
    serverNotInitialized = -32002,
    requestFailed = -32803,
};

/// Thrown to answer a request with an error. A driver::UserError stands for `invalidParams`.
struct Failure {
    ErrorCode code;
    std::string message;
};

enum class MessageType { error = 1, warning = 2 };

class Client {
public:
    explicit Client(protocol::Connection& connection) : connection_(connection) {}

    bool readsMarkdown = false;
    bool readsLabelOffsets = false;
    bool nestsSymbols = false;
    bool appliesEdits = false;
    bool readsActions = false;  ///< Otherwise a code action can only be a command.
    bool preparesRenames = false;
    bool readsTags = false;
    bool readsVersions = false;

    void learn(const Arguments& capabilities);

    void respond(const Json& id, Json result);
    void refuse(const Json& id, const Failure& failure);
    void notify(std::string_view method, Json params);
    /// Its answer is not waited for.
    void request(std::string_view method, Json params);
    void show(MessageType type, const std::string& message);

private:
    void send(Json message);

    protocol::Connection& connection_;
    int requests_ = 0;
};

}  // namespace inkey::lsp
