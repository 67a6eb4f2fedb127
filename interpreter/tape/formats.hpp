// Every format of file that inkey knows by name. A new one is a row here, and its reader or writer.
#pragma once

#include <array>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

namespace inkey::tape {

struct Format {
    // clang-format off
    enum Id { other, bas, txt, tap, tzx, z80, sna, szx, pzx, csw, spc, sta, ltp, wav, raw, zip, gz, scr, png, bin, html,
              rom, play, golden, assembly };
    // clang-format on
    enum class Holds { unknown, listing, tape, snapshot, archive, picture, code, page, script, golden };
    enum class Reader {
        none,
        core,     ///< Which a page has too.
        library,  ///< Which only the native hosts have.
    };

    std::string_view extension;
    Id id = other;
    Holds holds = Holds::unknown;
    Reader reader = Reader::none;
    bool isWritten = false;  ///< By `convert`.
    /// Of a format that may hold a program which inkey cannot run: what it is, and what to do.
    std::string_view refusal;

    constexpr bool holdsProgram() const {
        return holds == Holds::listing || holds == Holds::tape || holds == Holds::snapshot ||
               holds == Holds::archive;
    }
    /// Whether `convert` makes it from a tape.
    constexpr bool isMadeFromTape() const { return id == wav || holds == Holds::snapshot; }
    constexpr bool isTapOrTzx() const { return id == tap || id == tzx; }
};

/// Where two files differ only in their extensions, the earlier row claims their golden.
inline constexpr auto kFormats = [] {
    using F = Format;
    using Holds = Format::Holds;
    using enum Format::Reader;
    constexpr bool kWritten = true;
    const auto refused = [](std::string_view extension, std::string_view refusal) {
        return Format{.extension = extension, .refusal = refusal};
    };
    return std::to_array<Format>({
        {".bas", F::bas, Holds::listing, core, kWritten},
        {".txt", F::txt, Holds::unknown, core, kWritten},
        {".tap", F::tap, Holds::tape, core, kWritten},
        {".tzx", F::tzx, Holds::tape, core, kWritten},
        {".z80", F::z80, Holds::snapshot, core, kWritten},
        {".sna", F::sna, Holds::snapshot, core, kWritten},
        {".szx", F::szx, Holds::snapshot, core, kWritten},
        {".pzx", F::pzx, Holds::tape, library},
        {".csw", F::csw, Holds::tape, library},
        {".spc", F::spc, Holds::tape, library},
        {".sta", F::sta, Holds::tape, library},
        {".ltp", F::ltp, Holds::tape, library},
        {".wav", F::wav, Holds::tape, library, kWritten},
        {".raw", F::raw, Holds::tape, library},
        {".zip", F::zip, Holds::archive, library},
        {".gz", F::gz, Holds::archive, library},
        {".html", F::html, Holds::page, none, kWritten},
        {".htm", F::html, Holds::page, none, kWritten},
        {".scr", F::scr, Holds::picture, core, kWritten},
        {".png", F::png, Holds::picture, library, kWritten},
        {".bin", F::bin, Holds::code, core},
        {".rom", F::rom, Holds::code, core},
        {".play", F::play, Holds::script, core},
        {".golden", F::golden, Holds::golden, core},
        refused(".p", "this is a ZX81 program, and inkey is a ZX Spectrum"),
        refused(".81", "this is a ZX81 program, and inkey is a ZX Spectrum"),
        refused(".nex", "this is machine code for a Spectrum Next, which inkey cannot run"),
        refused(".trd", "this is a TR-DOS disk, which inkey cannot read: copy its program to a tape"),
        refused(".scl", "this is a TR-DOS archive, which inkey cannot read: copy its program to a tape"),
        refused(".dsk", "this is a +3 disk, which inkey cannot read: copy its program out as a +3DOS file"),
        refused(".mgt", "this is a +D or DISCiPLE disk, which inkey cannot read: copy its program to a tape"),
        refused(".mdr", "this is a Microdrive cartridge, which inkey cannot read: copy its program to a tape"),
        refused(".rzx", "this is an emulator's recording of a game, which inkey cannot play"),
        {".asm", F::assembly, Holds::unknown, none, kWritten,
         "this is assembly language: #include it in a .bas, and call it with USR"},
    });
}();

/// By the name's extension, in any case. One that is not in the table gives a row of defaults.
const Format& formatOf(const std::filesystem::path& name);

/// For help and messages, such as ".scr or .png".
std::string listFormats(const std::function<bool(const Format&)>& isWanted);
std::string listFormats(Format::Holds holds);

}  // namespace inkey::tape
