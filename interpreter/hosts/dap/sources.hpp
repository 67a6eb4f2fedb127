// Between statements and the places that an editor shows. A statement is in the program's file, or else, if it came
// from a tape or a LOAD, in a listing that the editor fetches by its reference.
#pragma once

#include <filesystem>
#include <map>
#include <memory>

#include "interpreter/hosts/dap/client.hpp"
#include "interpreter/runtime/code.hpp"
#include "interpreter/source/load.hpp"

namespace inkey::dap {

/// A Source as the client named it.
struct SourceName {
    int reference = 0;
    std::filesystem::path path;  ///< If there is no reference.

    bool operator==(const SourceName&) const = default;
};

SourceName readSourceName(const Arguments& source, const Client& client);

/// A line and a column, as the client counts them.
using Position = std::pair<std::int64_t, std::int64_t>;
using Statements = std::map<Position, runtime::Index>;

/// The statement that holds the column, or else the first one after it. Throws UserError.
runtime::Index statementAt(const Statements& statements, Position position);

class Sources {
public:
    using CodePtr = std::shared_ptr<const runtime::Code>;

    struct Document {
        CodePtr code;
        Statements statements;
        std::string listing;  ///< Empty for the file.
    };

    Sources(const source::Loaded& loaded, CodePtr code, const Client& client);

    /// The file has been read again, and this is its code.
    void replaceFile(CodePtr code) { file_ = documentOf(std::move(code), true); }
    /// The source, line and column of a step, and its end, as members of a StackFrame.
    Json locate(const CodePtr& code, runtime::Index step);
    /// Throws UserError if the source is no part of this run.
    const Document& find(const SourceName& name) const;
    /// The whole variable that an editor means by a word at this place.
    std::string widenHover(const std::string& word, const SourceName& name, Position position) const;

private:
    bool isInFile(const runtime::Code& code, runtime::Index step) const;
    Position positionOf(const runtime::Code& code, runtime::Index step, std::size_t offset, bool inFile) const;
    Document documentOf(CodePtr code, bool isFile) const;
    Json fileSource() const;
    Json listingSource(const CodePtr& code);

    const source::Loaded& loaded_;
    const Client& client_;
    Document file_;
    std::vector<Document> listings_;  ///< A reference is a position here, from 1.
};

}  // namespace inkey::dap
