#include "interpreter/convert/convert.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "interpreter/convert/text_writer.hpp"
#include "interpreter/source/tape_program.hpp"
#include "interpreter/tape/file_names.hpp"

namespace inkey::convert {
namespace {

class Conversion {
public:
    Conversion(std::string_view bytes, const std::filesystem::path& in, const ConvertOptions& options)
        : bytes_(bytes), in_(in), options_(options), loaded_(source::loadBytes(bytes, in.string(), options.load)) {
        if (tape::tapeFormatOfBytes(bytes) || tape::tapeFormatOfName(in)) original_ = tape::decodeTape(bytes);
    }

    Converted to(const std::filesystem::path& out) {
        const std::optional<tape::TapeFormat> format = tape::tapeFormatOfName(out);
        if (format && isPlainCopy()) return copyTape(*format);
        if (loaded_.ok()) applyOptions();
        std::string bytes;
        try {
            if (loaded_.ok()) bytes = format ? asTape(*format, out) : asText();
        } catch (const std::length_error& tooBig) {
            report(source::Severity::error, tooBig.what());
        }
        return {std::move(bytes), std::move(loaded_.diagnostics)};
    }

private:
    void report(source::Severity severity, std::string message) {
        loaded_.diagnostics.push_back({severity, in_.string(), 0, 0, std::move(message)});
    }

    /// A sound tape goes to another whole, even if it holds no program.
    bool isPlainCopy() const {
        return !original_.tape.empty() && original_.damage.empty() &&
               std::ranges::all_of(original_.tape, &tape::Block::intact) && !options_.renumber &&
               !options_.autostart && options_.load.tapeProgram.empty();
    }

    Converted copyTape(tape::TapeFormat format) {
        loaded_.diagnostics.clear();
        if (tape::tapeFormatOfBytes(bytes_) == format) return {std::string(bytes_)};
        warnOfSpecialBlocks();
        const auto tooLong = [](const tape::Block& block) { return block.data.size() > tape::kMaxBlockSize; };
        if (std::ranges::any_of(original_.tape, tooLong))
            report(source::Severity::error, "a block is too long for a .tap");
        return {loaded_.ok() ? tape::encodeTape(original_.tape, format) : "", std::move(loaded_.diagnostics)};
    }

    void applyOptions() {
        if (options_.autostart > syntax::kLastLineNumber || options_.autostart.value_or(0) < 0)
            report(source::Severity::error,
                   fmt::format("an autostart line is from 0 to {}", syntax::kLastLineNumber));
        if (options_.autostart) loaded_.program.autostart = options_.autostart;
        if (options_.renumber) renumber(loaded_, *options_.renumber);
        warnOfSpecialBlocks();
    }

    void warnOfSpecialBlocks() {
        if (original_.specialBlocks > 0)
            report(source::Severity::warning,
                   fmt::format("only data is kept: {} of the tape's blocks hold notes, tones or timings",
                               original_.specialBlocks));
    }

    /// The blocks before the program, unless --program asked for the tape from there on.
    tape::Tape leadingBlocks() const {
        const std::size_t count =
            options_.load.tapeProgram.empty() ? source::findProgram(original_.tape, "").value_or(0) : 0;
        return {original_.tape.begin(), original_.tape.begin() + count};
    }

    std::string asTape(tape::TapeFormat format, const std::filesystem::path& out) {
        tape::LoadedProgram& program = loaded_.program;
        if (program.program.dialect == syntax::Dialect::microsoft) {
            report(source::Severity::error,
                   "this is Microsoft BASIC, which a Spectrum cannot run, so it cannot go on a tape");
            return "";
        }
        if (original_.tape.empty() && program.name.empty())
            program.name = syntax::unescape(out.stem().string(), syntax::Escapes::none);
        tape::Tape tape = leadingBlocks();
        std::ranges::move(source::toTape(program), std::back_inserter(tape));
        return tape::encodeTape(tape, format);
    }

    std::string asText() {
        std::string text = writeText(loaded_);
        if (!original_.tape.empty()) warnOfTapeLosses();
        return text;
    }

    void warnOfTapeLosses() {
        if (const std::size_t count = leadingBlocks().size(); count > 0)
            report(source::Severity::warning, fmt::format("the {} blocks before the program are left out", count));
        if (!std::ranges::all_of(loaded_.program.restOfTape, &tape::Block::intact))
            report(source::Severity::warning, "damaged blocks are left out");
        const std::size_t header = source::findProgram(original_.tape, options_.load.tapeProgram).value_or(0);
        const tape::Tape rewritten = source::toTape(loaded_.program);
        if (!options_.renumber && rewritten[1] != original_.tape[header + 1])
            report(source::Severity::warning,
                   "the program area is not all whole lines, and only the lines are kept");
    }

    std::string_view bytes_;
    const std::filesystem::path& in_;
    const ConvertOptions& options_;
    source::Loaded loaded_;
    tape::TapeFile original_;
};

}  // namespace

Converted convertBytes(std::string_view bytes, const std::filesystem::path& inName,
                       const std::filesystem::path& outName, const ConvertOptions& options) {
    const std::string extension = tape::extensionOf(outName);
    if (outName != "-" && extension != ".bas" && extension != ".txt" && !tape::tapeFormatOfName(outName))
        return {
            "",
            {{.file = outName.string(), .message = "end the name with .bas, .tap or .tzx to say what to write"}}};
    return Conversion(bytes, inName, options).to(outName);
}

}  // namespace inkey::convert
