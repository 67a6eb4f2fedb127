#include "interpreter/hosts/lsp/documents.hpp"

#include <utility>

#include "interpreter/driver/choices.hpp"
#include "interpreter/source/directives.hpp"

namespace inkey::lsp {
namespace {

/// A text that is in no file has only a name.
std::filesystem::path pathOfDocument(const std::string& uri) {
    if (uri.starts_with(protocol::kFileScheme))
        return std::filesystem::path(protocol::pathOfUri(uri)).lexically_normal();
    return std::filesystem::path(protocol::percentDecoded(uri)).filename();
}

}  // namespace

void Documents::configure(const Arguments& settings) {
    const auto dialect = settings.choice("dialect", driver::withAuto(driver::kDialectNames));
    const auto escapes = settings.choice("escapes", driver::withAuto(driver::kEscapesNames));
    options_.dialect = dialect ? dialect : commandLine_.dialect;
    options_.escapes = escapes ? escapes : commandLine_.escapes;
    games_.clear();
}

void Documents::open(const Arguments& params) {
    const Arguments item = params.object("textDocument");
    OpenFile file{pathOfDocument(item.text("uri")), editor::Text(item.text("text")),
                  item.signedNumber("version", 0)};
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
    file.version = item.signedNumber("version", 0);
    file.text = std::move(text);
    file.isPublished = false;
}

void Documents::close(const Arguments& params, Client& client) {
    const std::string uri = params.object("textDocument").text("uri");
    if (files_.erase(uri) == 0) return;
    published_.erase(uri);
    games_.erase(pathOfDocument(uri).string());
    publish(client, uri, nullptr);
    lookAround();
}

void Documents::lookAround() {
    for (auto& [uri, file] : files_) file.includers = possibleIncluders(file.path);
}

View Documents::at(const std::string& uri) {
    const OpenFile& file = fileAt(uri);
    std::shared_ptr<const Game> best = gameOf(file.path, file.text);
    // The outermost game has the most files.
    const auto consider = [&](const std::filesystem::path& path, const editor::Text& text) {
        if (path == file.path || !source::mayInclude(text.bytes())) return;
        std::shared_ptr<const Game> game = gameOf(path, text);
        if (game->fileAt(file.path) && game->source().files().size() > best->source().files().size())
            best = std::move(game);
    };
    for (const auto& [otherUri, other] : files_) consider(other.path, other.text);
    for (const std::filesystem::path& path : file.includers)
        if (const auto text = openTextAt(path) ? std::nullopt : textOnDisk(path)) consider(path, *text);
    return viewOf(std::move(best), uri);
}

View Documents::viewOf(std::shared_ptr<const Game> game, const std::string& uri) const {
    const std::filesystem::path path = pathOfDocument(uri);
    const auto locate = [this, game, path, uri](const std::string& name) {
        const std::filesystem::path other = game->pathOf(name);
        const editor::Text* open = openTextAt(other);
        return View::File{other == path ? uri : uriOf(other),
                          open ? *open : textOnDisk(other).value_or(editor::Text())};
    };
    const std::optional<std::size_t> file = game->fileAt(path);
    return {std::move(game), file.value_or(0), locate};
}

std::shared_ptr<const Game> Documents::gameOf(const std::filesystem::path& path, const editor::Text& text) {
    std::shared_ptr<const Game>& game = games_[path.string()];
    if (!game || !game->isCurrent(text))
        game = std::make_shared<const Game>(path, text, options_, std::bind_front(&Documents::openTextAt, this));
    return game;
}

void Documents::publishDiagnostics(Client& client) {
    Games due;
    for (auto& [uri, file] : files_) {
        const std::shared_ptr<const Game> game = due[uri] = at(uri).game;
        if (!std::exchange(file.isPublished, true)) published_.erase(uri);
        for (const source::Diagnostic& diagnostic : game->diagnostics())
            if (const auto path = game->pathOf(diagnostic.file); path != file.path)
                due.try_emplace(uriOf(path), game);
    }
    for (const auto& [uri, game] : published_)
        if (!due.contains(uri)) publish(client, uri, nullptr);
    for (const auto& [uri, game] : due)
        if (published_[uri] != game) publish(client, uri, game);
    published_ = std::move(due);
}

void Documents::publish(Client& client, const std::string& uri, const std::shared_ptr<const Game>& game) {
    Json params = {{"uri", uri}, {"diagnostics", Json::array()}};
    if (const auto open = files_.find(uri); open != files_.end() && client.readsVersions)
        params["version"] = open->second.version;
    if (game) {
        const View view = viewOf(game, uri);
        const std::filesystem::path path = pathOfDocument(uri);
        for (const source::Diagnostic& diagnostic : game->diagnostics())
            if (game->pathOf(diagnostic.file) == path)
                params["diagnostics"].push_back(view.toJson(diagnostic, client));
    }
    client.notify("textDocument/publishDiagnostics", std::move(params));
}

/// Clients differ in what they escape, so an open file goes by the URI that it came with.
std::string Documents::uriOf(const std::filesystem::path& path) const {
    for (const auto& [uri, file] : files_)
        if (file.path == path) return uri;
    return protocol::uriOfPath(path.string());
}

const editor::Text* Documents::openTextAt(const std::filesystem::path& path) const {
    const auto found = files_.find(uriOf(path));
    return found == files_.end() ? nullptr : &found->second.text;
}

Documents::OpenFile& Documents::fileAt(const std::string& uri) {
    const auto file = files_.find(uri);
    if (file == files_.end()) throw driver::UserError(uri + " is not open");
    return file->second;
}

}  // namespace inkey::lsp
