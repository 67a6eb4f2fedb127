#include "interpreter/hosts/lsp/server.hpp"

#include <algorithm>
#include <array>

#include "interpreter/hosts/lsp/documents.hpp"
#include "interpreter/hosts/lsp/requests.hpp"
#include "interpreter/hosts/protocol/framing.hpp"

namespace inkey::lsp {
namespace {

/// A message takes twenty times its size to read and to check. This is room for a hundred of a Spectrum's largest
/// programs.
constexpr std::size_t kLargestMessage = std::size_t{4} << 20;
constexpr int kIncrementalSync = 2;

struct Method {
    std::string_view name;
    Json (*answer)(const Request&);
};

constexpr std::array kMethods = {
    Method{"textDocument/codeAction", codeAction},
    Method{"textDocument/completion", completion},
    Method{"textDocument/definition", definition},
    Method{"textDocument/documentHighlight", documentHighlight},
    Method{"textDocument/documentSymbol", documentSymbol},
    Method{"textDocument/foldingRange", foldingRange},
    Method{"textDocument/hover", hover},
    Method{"textDocument/onTypeFormatting", onTypeFormatting},
    Method{"textDocument/prepareRename", prepareRename},
    Method{"textDocument/references", references},
    Method{"textDocument/rename", rename},
    Method{"textDocument/semanticTokens/full", semanticTokens},
    Method{"textDocument/signatureHelp", signatureHelp},
};

Json capabilitiesFor(const Client& client) {
    const Json actions = {{"codeActionKinds", {"quickfix", "refactor.rewrite", "source"}}};
    return {
        {"textDocumentSync", {{"openClose", true}, {"change", kIncrementalSync}}},
        {"codeActionProvider", client.readsActions ? actions : Json(true)},
        {"completionProvider", {{"triggerCharacters", {"@"}}}},
        {"definitionProvider", true},
        {"documentHighlightProvider", true},
        {"documentOnTypeFormattingProvider", {{"firstTriggerCharacter", "\n"}}},
        {"documentSymbolProvider", true},
        {"executeCommandProvider", {{"commands", {kRenumberCommand}}}},
        {"foldingRangeProvider", true},
        {"hoverProvider", true},
        {"referencesProvider", true},
        {"renameProvider", client.preparesRenames ? Json{{"prepareProvider", true}} : Json(true)},
        {"semanticTokensProvider", {{"legend", semanticTokensLegend()}, {"full", true}}},
        {"signatureHelpProvider",
         {{"triggerCharacters", {" ", "(", ","}}, {"retriggerCharacters", {";", ":", ")"}}}},
    };
}

Json parsed(const protocol::Delivery& delivery) {
    if (!delivery.fault.empty()) throw Failure{ErrorCode::parseError, delivery.fault};
    try {
        return protocol::parseMessage(delivery.content);
    } catch (const driver::UserError& error) {
        throw Failure{Json::accept(delivery.content) ? ErrorCode::invalidRequest : ErrorCode::parseError,
                      error.what()};
    }
}

/// Gives what went wrong, in the protocol's terms.
template <typename Work>
std::optional<Failure> attempt(Work work) {
    try {
        work();
        return std::nullopt;
    } catch (const Failure& failure) {
        return failure;
    } catch (const driver::UserError& error) {
        return Failure{ErrorCode::invalidParams, error.what()};
    } catch (const std::bad_alloc&) {
        return Failure{ErrorCode::internalError, "this computer has run out of memory"};
    }
}

}  // namespace

class Server::Session {
public:
    enum class Stage { waiting, running, shutDown };

    explicit Session(const source::LoadOptions& options) : documents(options) {}

    void handle(const protocol::Delivery& delivery) {
        Json id;
        bool isNotification = false;
        const std::optional<Failure> failure = attempt([&] {
            const Json message = parsed(delivery);
            const Json given = message.value("id", Json());
            if (given.is_string() || given.is_number_integer()) id = given;
            // The answer to a request of ours needs nothing done.
            if (!message.contains("method") && (message.contains("result") || message.contains("error"))) return;
            const std::string method = methodOf(message, id);
            isNotification = !message.contains("id");
            isNotification ? obey(method, Arguments(message))
                           : client.respond(id, answer(method, Arguments(message)));
        });
        if (failure && isNotification)
            client.notify("window/logMessage", {{"type", MessageType::error}, {"message", failure->message}});
        else if (failure)
            client.refuse(id, *failure);
    }

    protocol::Unframer input{kLargestMessage};
    Client client;
    Documents documents;
    Stage stage = Stage::waiting;
    bool hasExited = false;

private:
    static std::string methodOf(const Json& message, const Json& id) {
        const auto refuse = [](const char* cause) { throw Failure{ErrorCode::invalidRequest, cause}; };
        if (message.value("jsonrpc", Json()) != "2.0") refuse(R"("jsonrpc" must be "2.0")");
        if (message.contains("id") && id.is_null()) refuse(R"("id" must be a whole number or a string)");
        if (!message.value("method", Json()).is_string()) refuse(R"("method" must be a string)");
        return message["method"];
    }

    Json answer(const std::string& method, const Arguments& message) {
        if (stage == Stage::shutDown) throw Failure{ErrorCode::invalidRequest, "the server has been shut down"};
        if (method == "initialize") return initialize(message.object("params"));
        if (stage == Stage::waiting) throw Failure{ErrorCode::serverNotInitialized, "initialize must come first"};
        if (method == "shutdown") {
            documents.publishDiagnostics(client);
            stage = Stage::shutDown;
            return nullptr;
        }
        if (method == "workspace/executeCommand") return execute(message.object("params"));
        const auto known = std::ranges::find(kMethods, method, &Method::name);
        if (known == kMethods.end()) throw Failure{ErrorCode::methodNotFound, "there is no method " + method};
        const Arguments params = message.object("params");
        const std::string uri = params.object("textDocument").text("uri");
        return known->answer({params, uri, documents.at(uri), client});
    }

    Json initialize(const Arguments& params) {
        if (stage != Stage::waiting) throw Failure{ErrorCode::invalidRequest, "initialize has come already"};
        client.learn(params.object("capabilities"));
        documents.configure(params.object("initializationOptions"));
        stage = Stage::running;
        return {{"capabilities", capabilitiesFor(client)},
                {"serverInfo", {{"name", "inkey"}, {"version", INKEY_VERSION}}}};
    }

    Json execute(const Arguments& params) {
        const std::vector<Arguments> arguments = params.objects("arguments");
        if (params.text("command") != kRenumberCommand || arguments.size() != 1)
            throw driver::UserError("the only command is inkey.renumber, which takes one argument");
        const std::string uri = arguments[0].text("uri");
        return renumber({arguments[0], uri, documents.at(uri), client});
    }

    /// The protocol has it that a notification which is not known, or not due, is dropped.
    void obey(const std::string& method, const Arguments& message) {
        hasExited = method == "exit";
        if (stage != Stage::running) return;
        if (method == "textDocument/didOpen") documents.open(message.object("params"));
        if (method == "textDocument/didChange") documents.change(message.object("params"));
        if (method == "textDocument/didClose") documents.close(message.object("params"), client);
        if (method == "workspace/didChangeConfiguration")
            if (const Arguments settings = message.object("params").object("settings"); settings.has("inkey"))
                documents.configure(settings.object("inkey"));
    }
};

Server::Server(const source::LoadOptions& options) : session_(std::make_unique<Session>(options)) {}
Server::~Server() = default;

std::string Server::receive(std::string_view bytes) {
    session_->input.add(bytes);
    while (!hasExited()) {
        const std::optional<protocol::Delivery> delivery = session_->input.next();
        if (!delivery) break;
        session_->handle(*delivery);
    }
    return session_->client.takeBytes();
}

std::string Server::publishDiagnostics() {
    if (!hasExited()) session_->documents.publishDiagnostics(session_->client);
    return session_->client.takeBytes();
}

std::string Server::finish() {
    if (!hasExited() && session_->input.isInsideMessage())
        session_->client.refuse(nullptr, {ErrorCode::parseError, "the input ended inside a message"});
    return publishDiagnostics();
}

bool Server::hasExited() const { return session_->hasExited; }

int Server::exitStatus() const { return session_->stage == Session::Stage::shutDown ? 0 : 1; }

}  // namespace inkey::lsp
