// A blank line parts the library into blocks. A block is taken whole, and brings the next if it runs on into it.
#include "interpreter/tools/compile/z80/library.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>
#include <vector>

#include "interpreter/syntax/characters.hpp"
#include "interpreter/syntax/wording.hpp"

namespace inkey::compile {
namespace {

struct Block {
    std::string_view file;
    std::string_view text;
    std::string LibraryParts::*part = &LibraryParts::routines;
    bool runsOn = false;
};

struct Library {
    std::vector<Block> blocks;
    std::unordered_map<std::string_view, std::size_t> definers;
};

std::string_view codeOf(std::string_view line) { return syntax::trimBlanks(line.substr(0, line.find(';'))); }

void addBlock(Library& library, std::string_view file, std::string_view text) {
    Block block{file, text};
    std::string_view last;
    for (std::string_view rest = text; !rest.empty();) {
        const std::string_view line = syntax::takeLine(rest);
        if (line.empty() || codeOf(line).empty()) continue;
        if (line[0] != ' ') library.definers[line.substr(0, line.find_first_of(": "))] = library.blocks.size();
        last = codeOf(line);
    }
    const bool isJump = (last.starts_with("jp ") || last.starts_with("jr ")) && last.find(',') == last.npos;
    block.runsOn =
        !last.empty() && !isJump && last != "ret" && !last.starts_with("db ") && !last.starts_with("dw ");
    if (last.starts_with("ds "))
        block = {file, text, file == "mover" ? &LibraryParts::mover : &LibraryParts::variables};
    if (last.find(" equ ") != last.npos) block = {file, text, &LibraryParts::names};
    library.blocks.push_back(block);
}

Library readLibrary() {
    Library library;
    for (const LibraryFile& file : libraryFiles())
        for (std::string_view rest = file.text; !rest.empty();) {
            const std::size_t end = std::min(rest.find(file.name == "rom" ? "\n" : "\n\n"), rest.size() - 1) + 1;
            addBlock(library, file.name, rest.substr(0, end));
            rest.remove_prefix(std::min(rest.find_first_not_of('\n', end), rest.size()));
        }
    return library;
}

}  // namespace

LibraryParts libraryFor(std::string_view assembly) {
    static const Library kLibrary = readLibrary();
    std::vector<bool> isTaken(kLibrary.blocks.size());
    std::vector<std::string_view> pending = {assembly, "mover"};
    const auto take = [&](std::size_t at) {
        for (bool runsOn = true; runsOn && !isTaken[at]; runsOn = kLibrary.blocks[at++].runsOn) {
            isTaken[at] = true;
            pending.push_back(kLibrary.blocks[at].text);
        }
    };
    while (!pending.empty()) {
        std::string_view text = pending.back();
        pending.pop_back();
        while (!text.empty()) {
            const std::string_view line = syntax::takeLine(text);
            const std::string_view code = line.substr(0, line.find_first_of(";\""));
            for (std::size_t at = 0, end = 0; at < code.size(); at = end + 1) {
                for (end = at; end < code.size() && (syntax::isAlphanumeric(code[end]) || code[end] == '_');) ++end;
                if (const auto found = kLibrary.definers.find(code.substr(at, end - at));
                    found != kLibrary.definers.end())
                    take(found->second);
            }
        }
    }

    LibraryParts parts;
    std::string_view file;
    for (std::size_t at = 0; at < kLibrary.blocks.size(); ++at) {
        const Block& block = kLibrary.blocks[at];
        if (block.file != file && file == "floating")
            parts.routines += fmt::format("{}:\n", LibraryParts::kFloatingEnds);
        if (block.file != file && block.file == "floating")
            parts.routines += fmt::format("{}:\n", LibraryParts::kFloatingBegins);
        file = block.file;
        if (isTaken[at])
            (parts.*block.part).append(block.text).append(block.part == &LibraryParts::names ? "" : "\n");
    }
    return parts;
}

}  // namespace inkey::compile
