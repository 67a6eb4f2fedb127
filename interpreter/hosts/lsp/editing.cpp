// The requests that give edits.
#include <fmt/format.h>

#include <algorithm>

#include "interpreter/driver/messages.hpp"
#include "interpreter/hosts/lsp/requests.hpp"
#include "interpreter/tools/editor/fixes.hpp"
#include "interpreter/tools/editor/numbering.hpp"
#include "interpreter/tools/editor/rename.hpp"

namespace inkey::lsp {
namespace {

/// A selection can hold thousands of messages, and nobody reads a menu so long.
constexpr std::size_t kMostMended = 10;

/// A refusal by the editor's core is no fault in the message.
template <typename Work>
auto orRequestFailed(Work work) {
    try {
        return work();
    } catch (const driver::UserError& refusal) {
        throw Failure{ErrorCode::requestFailed, refusal.what()};
    }
}

void addFixes(const Request& request, editor::TextRange range, Json& actions) {
    const editor::Text& text = request.text();
    const editor::TextRange rows{text.rangeOfRow(text.rowOf(range.begin)).begin,
                                 text.rangeOfRow(text.rowOf(range.end)).end};
    std::size_t mended = 0;
    for (const source::Diagnostic& diagnostic : request.view.game->diagnostics()) {
        if (!rows.touches(diagnostic.range.begin) || !request.view.holds(diagnostic.range) ||
            ++mended > kMostMended)
            continue;
        for (const editor::Fix& fix : editor::fixesFor(request.document, diagnostic)) {
            // One comment silences all the warnings of its kind on a line.
            const Json edit = request.view.toWorkspaceEdit({fix.edit});
            auto action = std::find_if(actions.begin(), actions.end(),
                                       [&](const Json& other) { return other["edit"] == edit; });
            if (action == actions.end())
                action = actions.insert(action, Json{{"title", fix.title}, {"kind", "quickfix"}, {"edit", edit}});
            (*action)["diagnostics"].push_back(request.view.toJson(diagnostic, request.client));
        }
    }
}

Json renumberAction(std::string_view title, std::string_view kind, const Json& argument) {
    return {{"title", title},
            {"kind", kind},
            {"command", {{"title", title}, {"command", kRenumberCommand}, {"arguments", Json::array({argument})}}}};
}

void addRenumbering(const Request& request, editor::TextRange range, Json& actions) {
    if (const auto lines = editor::linesIn(request.document, range); lines && lines->end - lines->begin > 1)
        actions.push_back(renumberAction("Renumber these lines", "refactor.rewrite",
                                         {{"uri", request.uri}, {"range", request.view.toJson(range)}}));
    if (!request.document.lines().empty())
        actions.push_back(renumberAction(
            request.view.game->source().files().size() > 1 ? "Renumber the whole program" : "Renumber the file",
            "source", {{"uri", request.uri}}));
}

void showDoubts(const Request& request, const std::vector<source::Diagnostic>& doubts) {
    constexpr std::size_t kMostShown = 5;
    std::string message;
    for (std::size_t index = 0; index < std::min(doubts.size(), kMostShown); ++index)
        message += driver::located(doubts[index].file, doubts[index].line, doubts[index].message) + '\n';
    if (doubts.size() > kMostShown) message += fmt::format("and {} more\n", doubts.size() - kMostShown);
    if (!message.empty()) request.client.show(MessageType::warning, message.substr(0, message.size() - 1));
}

}  // namespace

Json prepareRename(const Request& request) {
    const std::size_t cursor = request.cursor();
    const editor::TextRange range = orRequestFailed([&] { return editor::renamableAt(request.document, cursor); });
    return {{"range", request.view.toJson(range)}, {"placeholder", request.document.textOf(range)}};
}

Json rename(const Request& request) {
    const std::size_t cursor = request.cursor();
    const std::string name = request.params.text("newName");
    return request.view.toWorkspaceEdit(
        orRequestFailed([&] { return editor::rename(request.document, cursor, name); }));
}

Json onTypeFormatting(const Request& request) {
    if (request.params.text("ch") != "\n") return Json::array();
    return request.view.toJson(editor::numberNewRow(request.document, request.text().rowOf(request.cursor())),
                               request.view.ownFile().text);
}

Json codeAction(const Request& request) {
    const editor::TextRange range = request.view.readRange(request.params.object("range"));
    Json actions = Json::array();
    if (request.client.readsActions) addFixes(request, range, actions);
    if (request.client.appliesEdits) addRenumbering(request, range, actions);

    const std::vector<std::string> only = request.params.object("context").texts("only");
    const auto isUnwanted = [&](const Json& action) {
        const auto covers = [&](const std::string& kind) {
            return action["kind"].get<std::string>().starts_with(kind);
        };
        return !only.empty() && std::ranges::none_of(only, covers);
    };
    std::erase_if(actions.get_ref<Json::array_t&>(), isUnwanted);
    if (!request.client.readsActions)
        for (Json& action : actions) action = Json(action["command"]);
    return actions;
}

Json renumber(const Request& request) {
    std::optional<convert::LineSelection> selection;
    if (request.params.has("range")) {
        selection = editor::linesIn(request.document, request.view.readRange(request.params.object("range")));
        if (!selection)
            throw Failure{ErrorCode::requestFailed, "select lines that follow one another in the program"};
    }
    convert::Renumbering numbering =
        selection ? editor::spreadOut(request.document, *selection) : convert::Renumbering{};
    numbering = {request.params.number("first", numbering.first), request.params.number("step", numbering.step)};
    const convert::TextRenumbering result = convert::renumberText(request.document.loaded(), numbering, selection);
    if (hasErrors(result.diagnostics)) throw Failure{ErrorCode::requestFailed, result.diagnostics.front().message};

    Json edit = request.view.toWorkspaceEdit(result.edits);
    if (request.client.appliesEdits)
        request.client.request("workspace/applyEdit", {{"label", "Renumber"}, {"edit", edit}});
    showDoubts(request, result.diagnostics);
    return edit;
}

}  // namespace inkey::lsp
