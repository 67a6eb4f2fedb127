#include "interpreter/hosts/lsp/client.hpp"

#include <algorithm>
#include <utility>

namespace inkey::lsp {

void Client::learn(const Arguments& capabilities) {
    const Arguments document = capabilities.object("textDocument");
    readsMarkdown = std::ranges::count(document.object("hover").texts("contentFormat"), "markdown") > 0;
    const Arguments signature = document.object("signatureHelp").object("signatureInformation");
    readsLabelOffsets = signature.object("parameterInformation").flag("labelOffsetSupport", false);
    nestsSymbols = document.object("documentSymbol").flag("hierarchicalDocumentSymbolSupport", false);
    appliesEdits = capabilities.object("workspace").flag("applyEdit", false);
    readsActions = document.object("codeAction").has("codeActionLiteralSupport");
    preparesRenames = document.object("rename").flag("prepareSupport", false);
    readsTags = document.object("publishDiagnostics").has("tagSupport");
    readsVersions = document.object("publishDiagnostics").flag("versionSupport", false);
}

void Client::respond(const Json& id, Json result) { send({{"id", id}, {"result", std::move(result)}}); }

void Client::refuse(const Json& id, const Failure& failure) {
    send({{"id", id}, {"error", {{"code", failure.code}, {"message", failure.message}}}});
}

void Client::notify(std::string_view method, Json params) {
    send({{"method", method}, {"params", std::move(params)}});
}

void Client::request(std::string_view method, Json params) {
    send({{"id", ++requests_}, {"method", method}, {"params", std::move(params)}});
}

void Client::show(MessageType type, const std::string& message) {
    notify("window/showMessage", {{"type", type}, {"message", message}});
}

void Client::send(Json message) {
    message["jsonrpc"] = "2.0";
    connection_.send(message);
}

}  // namespace inkey::lsp
