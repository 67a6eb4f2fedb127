// What a file holds once it is open, and the choice of a program from that.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "interpreter/source/folder.hpp"
#include "interpreter/source/load.hpp"
#include "interpreter/tape/tape_file.hpp"

namespace inkey::source {

/// One file, on its own or from an archive. With no tape, snapshot or fault, it is text or plain bytes.
struct Medium {
    std::string name;     ///< For messages: game.tap, or games.zip(game.tap).
    std::string ownName;  ///< Without its archive's.
    std::string bytes;
    std::optional<tape::TapeFile> tape;
    std::shared_ptr<const tape::Snapshot> snapshot;
    std::string fault;                     ///< Why it cannot be read.
    std::shared_ptr<const Folder> folder;  ///< Null if it came with no other files.

    /// Why all or some of it cannot be read.
    const std::string& damage() const { return tape ? tape->damage : fault; }
};

struct Contents {
    std::string name;
    std::vector<Medium> media;  ///< At least one.
};

/// Knows .tap, .tzx and +3DOS files. The forms that need a library are for system::openBytes.
Medium readMedium(std::string bytes, std::string name, std::string ownName);
Contents readContents(std::string_view bytes, std::string_view name);

struct Choice {
    const Medium* medium = nullptr;  ///< Null if there is a `fault`.
    std::string program;             ///< As --program would name it, were the medium a file on its own.
    std::string fault;
};

/// `wanted` is a program's name or its place from 1, or the name of a file in an archive. It may be empty unless
/// several files hold programs.
Choice choose(const Contents& contents, std::string_view wanted);

Loaded loadChosen(const Contents& contents, const LoadOptions& options);
/// Every program in order, unless the options name one. With none, it gives one refusal.
std::vector<Loaded> loadEach(const Contents& contents, const LoadOptions& options);

/// The media that hold a program.
std::vector<const Medium*> mediaWithPrograms(const Contents& contents);
/// Whether the bytes are a program as text, with line numbers.
bool isListing(std::string_view bytes);

}  // namespace inkey::source
