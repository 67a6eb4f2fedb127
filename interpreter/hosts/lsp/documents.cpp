#include "interpreter/hosts/lsp/documents.hpp"

#include <utility>

#include "interpreter/driver/choices.hpp"
#include "interpreter/hosts/lsp/places.hpp"

namespace inkey::lsp {
void Documents::configure(const Arguments& settings) {
    const auto dialect = settings.choice("dialect", driver::withAuto(driver::kDialectNames));
    const auto escapes = settings.choice("escapes", driver::withAuto(driver::kEscapesNames));
    options_.dialect = dialect ? dialect : commandLine_.dialect;
    options_.escapes = escapes ? escapes : commandLine_.escapes;
    for (auto& [uri, file] : files_) file = {std::move(file.text), file.version};
}

void Documents::open(const Arguments& params) {
    const Arguments item = params.object("textDocument");
    OpenFile file{editor::Text(item.text("text")), item.signedNumber("version", 0)};
    files_[item.text("uri")] = std::move(file);
}

// A bad change leaves the text as it was.
void Documents::change(const Arguments& params) {
    const Arguments item = params.object("textDocument");
    OpenFile& file = fileAt(item.text("uri"));
    editor::Text text = file.text;
    for (const Arguments& change : params.objects("contentChanges")) {
        const editor::TextRange whole{0, text.bytes().size()};
        text.replace(change.has("range") ? readRange(text, change.object("range")) : whole, change.text("text"));
    }
    file = {std::move(text), item.signedNumber("version", 0)};
}

void Documents::close(const Arguments& params, Client& client) {
    const std::string uri = params.object("textDocument").text("uri");
    if (files_.erase(uri) > 0)
        client.notify("textDocument/publishDiagnostics", {{"uri", uri}, {"diagnostics", Json::array()}});
}

const editor::Document& Documents::at(const std::string& uri) {
    OpenFile& file = fileAt(uri);
    const std::string name = protocol::percentDecoded(uri.substr(uri.rfind('/') + 1));
    if (!file.document) file.document = std::make_unique<editor::Document>(file.text, name, options_);
    return *file.document;
}

void Documents::publishDiagnostics(Client& client) {
    for (auto& [uri, file] : files_) {
        if (std::exchange(file.isPublished, true)) continue;
        Json params = {{"uri", uri}, {"diagnostics", Json::array()}};
        if (client.readsVersions) params["version"] = file.version;
        for (const source::Diagnostic& diagnostic : at(uri).diagnostics())
            params["diagnostics"].push_back(toJson(file.text, diagnostic, client));
        client.notify("textDocument/publishDiagnostics", std::move(params));
    }
}

Documents::OpenFile& Documents::fileAt(const std::string& uri) {
    const auto file = files_.find(uri);
    if (file == files_.end()) throw driver::UserError(uri + " is not open");
    return file->second;
}

}  // namespace inkey::lsp
