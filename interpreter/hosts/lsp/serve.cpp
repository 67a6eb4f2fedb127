#include "interpreter/hosts/lsp/serve.hpp"

#include <algorithm>
#include <array>
#include <filesystem>

#include "interpreter/hosts/lsp/documents.hpp"
#include "interpreter/hosts/lsp/requests.hpp"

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
        {"textDocumentSync", {{"openClose", true}, {"change", kIncrementalSync}, {"save", true}}},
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
    } catch (const std::filesystem::filesystem_error& error) {
        return Failure{ErrorCode::invalidParams, error.what()};
    } catch (const std::bad_alloc&) {
        return Failure{ErrorCode::internalError, "this computer has run out of memory"};
    }
}

class Server {
public:
    Server(const source::LoadOptions& options, protocol::Streams streams)
        : connection_(std::move(streams), kLargestMessage), documents_(options) {}

    int run() {
        while (!hasExited_) {
            std::optional<protocol::Delivery> delivery = connection_.receive({});
            if (!delivery) {
                // Of a burst of edits, only the last is worth checking.
                documents_.publishDiagnostics(client_);
                if (connection_.hasEnded()) break;
                delivery = connection_.receive(std::chrono::hours(1));
            }
            if (delivery) handle(*delivery);
        }
        // The protocol asks for 1 unless `shutdown` came first.
        return stage_ == Stage::shutDown ? 0 : 1;
    }

private:
    enum class Stage { waiting, running, shutDown };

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
                           : client_.respond(id, answer(method, Arguments(message)));
        });
        if (failure && isNotification)
            client_.notify("window/logMessage", {{"type", MessageType::error}, {"message", failure->message}});
        else if (failure)
            client_.refuse(id, *failure);
    }

    static std::string methodOf(const Json& message, const Json& id) {
        const auto refuse = [](const char* cause) { throw Failure{ErrorCode::invalidRequest, cause}; };
        if (message.value("jsonrpc", Json()) != "2.0") refuse(R"("jsonrpc" must be "2.0")");
        if (message.contains("id") && id.is_null()) refuse(R"("id" must be a whole number or a string)");
        if (!message.value("method", Json()).is_string()) refuse(R"("method" must be a string)");
        return message["method"];
    }

    Json answer(const std::string& method, const Arguments& message) {
        if (stage_ == Stage::shutDown) throw Failure{ErrorCode::invalidRequest, "the server has been shut down"};
        if (method == "initialize") return initialize(message.object("params"));
        if (stage_ == Stage::waiting) throw Failure{ErrorCode::serverNotInitialized, "initialize must come first"};
        if (method == "shutdown") {
            documents_.publishDiagnostics(client_);
            stage_ = Stage::shutDown;
            return nullptr;
        }
        if (method == "workspace/executeCommand") return execute(message.object("params"));
        const auto known = std::ranges::find(kMethods, method, &Method::name);
        if (known == kMethods.end()) throw Failure{ErrorCode::methodNotFound, "there is no method " + method};
        const Arguments params = message.object("params");
        const std::string uri = params.object("textDocument").text("uri");
        return known->answer({params, uri, documents_.at(uri), client_});
    }

    Json initialize(const Arguments& params) {
        if (stage_ != Stage::waiting) throw Failure{ErrorCode::invalidRequest, "initialize has come already"};
        client_.learn(params.object("capabilities"));
        documents_.configure(params.object("initializationOptions"));
        stage_ = Stage::running;
        return {{"capabilities", capabilitiesFor(client_)},
                {"serverInfo", {{"name", "inkey"}, {"version", INKEY_VERSION}}}};
    }

    Json execute(const Arguments& params) {
        const std::vector<Arguments> arguments = params.objects("arguments");
        if (params.text("command") != kRenumberCommand || arguments.size() != 1)
            throw driver::UserError("the only command is inkey.renumber, which takes one argument");
        const std::string uri = arguments[0].text("uri");
        return renumber({arguments[0], uri, documents_.at(uri), client_});
    }

    /// The protocol has it that a notification which is not known, or not due, is dropped.
    void obey(const std::string& method, const Arguments& message) {
        hasExited_ = method == "exit";
        if (stage_ != Stage::running) return;
        if (method == "textDocument/didOpen") documents_.open(message.object("params"));
        if (method == "textDocument/didChange") documents_.change(message.object("params"));
        if (method == "textDocument/didClose") documents_.close(message.object("params"), client_);
        if (method == "textDocument/didSave" || method == "workspace/didChangeWatchedFiles")
            documents_.lookAround();
        if (method == "workspace/didChangeConfiguration")
            if (const Arguments settings = message.object("params").object("settings"); settings.has("inkey"))
                documents_.configure(settings.object("inkey"));
    }

    protocol::Connection connection_;
    Client client_{connection_};
    Documents documents_;
    Stage stage_ = Stage::waiting;
    bool hasExited_ = false;
};

}  // namespace

int serve(const source::LoadOptions& options, protocol::Streams streams) {
    return Server(options, std::move(streams)).run();
}

}  // namespace inkey::lsp
