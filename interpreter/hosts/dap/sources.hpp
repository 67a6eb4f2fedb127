// Between statements and the places that an editor shows. A statement is in one of the program's files, or else, if
// it came from a tape or a LOAD, in a listing that the editor fetches by its reference.
#pragma once

#include <filesystem>

#include "interpreter/hosts/dap/client.hpp"
#include "interpreter/tools/debug/session.hpp"
#include "interpreter/tools/editor/text.hpp"

namespace inkey::dap {

/// A Source as the client named it.
struct SourceName {
    int reference = 0;
    std::filesystem::path path;  ///< If there is no reference.

    bool operator==(const SourceName&) const = default;
};

struct Location {
    SourceName source;
    editor::Position position;

    bool operator==(const Location&) const = default;
};

/// The member `source`.
SourceName readSourceName(const Arguments& arguments, const Client& client);
/// The members `line` and `column`.
editor::Position readPosition(const Arguments& arguments, const Client& client);

/// Whatever names a source throws UserError if that is no part of this run.
class Sources {
public:
    struct Found {
        runtime::Place place;
        Json where;  ///< Its source, line and column, and its end, as members of a StackFrame or a Breakpoint.
    };

    Sources(const debug::Session& session, const Client& client) : session_(session), client_(client) {
        readFile();
    }

    /// For when the session has reloaded.
    void readFile();
    Json locate(runtime::Index step);
    Found statementAt(const Location& location) const;
    const std::string& textOf(const SourceName& name) const { return find(name).text.bytes(); }
    /// Editors cut `n$` down to `n`, and `y(i)` to `y`. Gives the variable at this place that starts with the word,
    /// or else the word.
    std::string widenHover(const std::string& word, const Location& location) const;

    // Each answers its request.
    Json breakpointLocations(const Arguments& arguments) const;
    Json gotoTargets(const Arguments& arguments) const;

private:
    struct Document {
        Json source;  ///< Null for the program's text, where each row has its own file.
        editor::Text text;
        std::vector<debug::PlacedStatement> statements;
        syntax::Program listed;  ///< Empty for the file.
    };

    std::optional<std::size_t> fileOf(const SourceName& name) const;
    std::size_t offsetOf(const Location& location) const;
    bool isKnown(const SourceName& name) const;
    const Document& find(const SourceName& name) const;
    const Document& listingOf(const runtime::Code& code);
    Json locate(const Document& document, source::TextRange range) const;

    const debug::Session& session_;
    const Client& client_;
    /// By their references, and so the file is the first.
    std::vector<Document> documents_ = std::vector<Document>(1);
};

/// For the id of one of gotoTargets' answers.
runtime::Place placeOfTarget(int id);

}  // namespace inkey::dap
