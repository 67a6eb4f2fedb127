#include "interpreter/source/parts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <stdexcept>

#include "interpreter/source/clears.hpp"
#include "interpreter/source/code_file.hpp"
#include "interpreter/source/directives.hpp"
#include "interpreter/source/encoding.hpp"
#include "interpreter/source/pictures.hpp"
#include "interpreter/source/row.hpp"
#include "interpreter/source/text_reader.hpp"
#include "interpreter/syntax/characters.hpp"
#include "interpreter/tape/file_names.hpp"
#include "screen/display/layout.hpp"

namespace inkey::source {
namespace {

namespace fs = std::filesystem;
using tape::Part;

constexpr std::size_t kMostParts = 1000;
constexpr std::size_t kDeepestInclude = 32;
constexpr std::size_t kMostAssemblies = 32;
constexpr std::size_t kFontCells = 96;

/// WORD "NAME"@ADDRESS
struct PartRow {
    std::string_view name;
    std::optional<std::string_view> address;
};

PartRow readPartRow(std::string_view row) {
    const std::string_view word = partDirectiveOf(row);
    std::string_view rest = trimmed(row.substr(word.size()));
    const std::size_t close = rest.find('"', 1);
    if (!rest.starts_with('"') || close == rest.npos || close == 1)
        throw std::invalid_argument(fmt::format("{} takes a file's name in quotes", word));
    PartRow parts{rest.substr(1, close - 1)};
    rest = trimmed(rest.substr(close + 1));
    if (rest.starts_with('@') && (word == directive::kCode || word == directive::kFont))
        parts.address = trimmed(rest.substr(1));
    else if (!rest.empty())
        throw std::invalid_argument(fmt::format("{} takes nothing after the file's name", word));
    return parts;
}

std::string insideFolder(const fs::path& path) {
    const fs::path normal = path.lexically_normal();
    if (normal.has_root_path() || normal.empty() || *normal.begin() == "..")
        throw std::invalid_argument(normal.generic_string() + " is outside the game's folder");
    return normal.generic_string();
}

/// A sheet is a rectangle, so blank cells may fill it out.
std::string cellsIn(const Medium& medium, std::size_t least, std::size_t most, std::string_view rule) {
    std::string bytes = readCells(medium);
    if (bytes.size() % screen::kCellSize != 0)
        throw std::invalid_argument(
            fmt::format("it is not a PNG, and its {} bytes are not cells of 8", bytes.size()));
    const std::size_t cells = bytes.size() / screen::kCellSize;
    if (cells < least || bytes.find_first_not_of('\0', most * screen::kCellSize) != bytes.npos)
        throw std::invalid_argument(fmt::format("it has {}, and {}", syntax::counted(cells, "cell"), rule));
    return bytes.substr(0, most * screen::kCellSize);
}

class PartsReader {
public:
    explicit PartsReader(const Medium& medium)
        : folder_(medium.folder.get()), files_{{medium.name, fs::path(medium.ownName).filename().string()}} {}

    Loaded read(std::string_view text, const LoadOptions& options) {
        splice(0, text);
        text_.pop_back();
        // A file that ends with an #include has no row after it.
        if (splices_.back().row > rows_) text_ += '\n';
        Loaded loaded = readText({files_, splices_, std::move(text_)}, options, preload_.symbols);
        if (loaded.ok() && (font_ || !preload_.parts.empty())) settleMemory(loaded);
        std::vector<Diagnostic> found;
        for (Finding& finding : findings_) found.push_back(diagnose(std::move(finding), loaded.source));
        if (hasErrors(found)) loaded.diagnostics.clear();
        loaded.diagnostics.insert(loaded.diagnostics.begin(), found.begin(), found.end());
        for (const Part& part : preload_.parts)
            preload_.symbols.labelCode(static_cast<int>(part.address), static_cast<int>(part.end()));
        loaded.program.preload = std::move(preload_);
        loaded.otherFiles = std::move(paths_);
        return loaded;
    }

private:
    struct Finding {
        std::size_t offset = 0;  ///< Of the directive.
        Diagnostic diagnostic;   ///< It has a `line` if it is about a file of assembly.
    };

    static Diagnostic diagnose(Finding finding, const SourceMap& source) {
        Diagnostic& own = finding.diagnostic;
        const Diagnostic atDirective = source.diagnoseText(finding.offset, own.message, own.severity);
        if (own.line == 0) own = atDirective;
        own.row = atDirective.row;
        own.range = {finding.offset, source.rangeOfLine(own.row).end};
        if (own.severity == Severity::error) own.code = kPartCode;
        return std::move(own);
    }

    void report(std::string message, Severity severity = Severity::error) {
        findings_.push_back({offset_, {.severity = severity, .message = std::move(message)}});
    }

    /// Turns what the work throws into an error at the directive in hand.
    void attempt(const std::function<void()>& work) {
        try {
            work();
        } catch (const std::logic_error& fault) {
            report(fault.what());
        }
    }

    void splice(std::size_t file, std::string_view text) {
        open_.push_back(file);
        int line = 0;
        for (const Row& row : splitRows(text)) {
            ++line;
            const std::size_t offset = text_.size() + (row.content.data() - row.whole.data());
            text_.append(row.whole).push_back('\n');
            const int next = ++rows_ + 1;
            if (partDirectiveOf(row.content).empty() || directives_ > kMostParts) continue;
            offset_ = offset;
            attempt([&] { obey(row.content, std::string(files_[file].path)); });
            if (rows_ >= next) splices_.push_back({rows_ + 1, {file, line + 1}});
        }
        open_.pop_back();
    }

    void obey(std::string_view row, const std::string& from) {
        if (++directives_ > kMostParts)
            throw std::length_error(fmt::format("a program may name at most {} files", kMostParts));
        const std::string_view word = partDirectiveOf(row);
        const std::string path = pathNamedBy(row, from);
        if (word == directive::kInclude) return include(path);
        const std::optional<std::size_t> address = addressIn(readPartRow(row));
        const Medium medium = readMedium(bytesOf(path), path, path);
        Part part{path, nameOnTape(path), address.value_or(0)};
        try {
            if (word == directive::kUdgs) addUdgs(medium, part);
            if (word == directive::kFont) addFont(medium, part, address.has_value());
            if (word == directive::kScreen) addScreen(medium, part);
            if (word == directive::kCode) addCode(medium, address);
        } catch (const std::invalid_argument& fault) {
            report(fmt::format("{}: {}", path, fault.what()));
        }
    }

    std::optional<std::size_t> addressIn(const PartRow& row) const {
        if (!row.address) return std::nullopt;
        const std::string_view text = *row.address;
        if (const tape::Symbol* symbol = text.starts_with('#') ? preload_.symbols.find(text.substr(1)) : nullptr)
            return symbol->value;
        const bool isHex = text.starts_with("0x");
        if (const auto number = syntax::wholeNumber<std::uint16_t>(text.substr(isHex ? 2 : 0), isHex ? 16 : 10))
            return *number;
        throw std::invalid_argument("after @ comes an address up to 65535, or the #label of assembly further up");
    }

    std::string bytesOf(const std::string& path) {
        if (!folder_) throw std::invalid_argument(fmt::format("cannot read {}: this text has no folder", path));
        if (paths_.size() >= 4 * kMostParts || bytesRead_ > kMaxFileSize)
            throw std::invalid_argument(fmt::format("a program's files may hold {} MiB in all, and be {} at most",
                                                    kMaxFileSize >> 20, 4 * kMostParts));
        if (std::ranges::count(paths_, path) == 0) paths_.push_back(path);
        try {
            std::string bytes = folder_->read(path);
            bytesRead_ += bytes.size();
            return bytes;
        } catch (const std::runtime_error& fault) {
            throw std::invalid_argument(fmt::format("cannot read {}: {}", path, fault.what()));
        }
    }

    std::string textOf(const std::string& path) {
        if (std::optional<std::string> text = decodeText(bytesOf(path))) return std::move(*text);
        throw std::invalid_argument(
            fmt::format("{} is not text: {} takes a block of code", path, directive::kCode));
    }

    void include(const std::string& path) {
        const std::string extension = tape::extensionOf(path);
        if (extension == ".bas") return includeListing(path);
        if (extension == ".sym" || extension == ".symbol") return addSymbols(path, textOf(path));
        if (extension == ".asm" || extension == ".z80" || extension == ".s") return includeAssembly(path);
        throw std::invalid_argument(fmt::format(
            "#include takes a .bas, an .asm or a .sym, and {} takes a block of code", directive::kCode));
    }

    void includeListing(const std::string& path) {
        const std::size_t file = std::ranges::find(files_, path, &TextFile::path) - files_.begin();
        if (auto first = std::ranges::find(open_, file); first != open_.end()) {
            std::string chain;
            for (; first != open_.end(); ++first) chain += files_[*first].path + " -> ";
            throw std::invalid_argument("the files include each other in a cycle: " + chain + path);
        }
        if (open_.size() > kDeepestInclude)
            throw std::length_error(fmt::format("#include goes at most {} deep", kDeepestInclude));
        // The blank row at its end keeps its last line from being joined to the next.
        const std::string text = textOf(path) + '\n';
        if (rows_ + static_cast<std::size_t>(std::ranges::count(text, '\n')) >= kMaxFileLines)
            throw std::length_error(fmt::format("the files have too many lines: the limit is {}", kMaxFileLines));
        if (file == files_.size()) files_.push_back({folder_->nameOf(path), path});
        splices_.push_back({rows_ + 1, {file, 1}});
        splice(file, text);
    }

    void includeAssembly(const std::string& path) {
        if (++assemblies_ > kMostAssemblies)
            throw std::length_error(
                fmt::format("a program may #include {} files of assembly: they can INCLUDE more", kMostAssemblies));
        std::map<std::string, std::string> texts{{path, bytesOf(path)}};
        std::map<std::string, std::string> faults;
        const auto read = [&](const std::string& name) -> std::optional<std::string> {
            try {
                return texts[name] = bytesOf(insideFolder(name));
            } catch (const std::invalid_argument& fault) {
                faults["cannot read " + name] = fault.what();
                return std::nullopt;
            }
        };
        assembler::Assembly assembly = assembler::assemble(std::string(texts[path]), path, read);
        for (assembler::Error& error : assembly.errors) {
            if (faults.contains(error.cause)) error.cause = faults[error.cause];
            reportIn(texts[error.file], error);
        }
        if (assembly.errors.empty() && !assembly.bytes.empty() && assembly.origin == 0)
            report(path + " does not say where it goes: start it with an ORG, such as ORG 60000");
        else if (assembly.errors.empty())
            attempt([&] { addSpans(path, assembly); });
        addSymbols(assembly);
    }

    void addSpans(const std::string& path, const assembler::Assembly& assembly) {
        constexpr std::size_t kMostSpans = 100;
        if (assembly.spans.size() > kMostSpans)
            throw std::length_error(
                fmt::format("{} is in more than {} pieces: fill the gaps with DS", path, kMostSpans));
        for (const auto& [first, end] : assembly.spans)
            add({path, nameOnTape(path), static_cast<std::size_t>(first),
                 assembly.bytes.substr(first - assembly.origin, end - first)});
    }

    void reportIn(std::string_view text, const assembler::Error& error) {
        const std::vector<Row> rows = splitRows(text);
        std::string row(error.line <= std::ssize(rows) ? rows[error.line - 1].whole : "");
        std::erase(row, '\r');
        findings_.push_back(
            {offset_, {Severity::error, folder_->nameOf(error.file), error.line, 0, error.cause, row}});
    }

    void addSymbols(const std::string& path, std::string_view text) {
        const assembler::Assembly symbols = readSymbolFile(text, path);
        for (const assembler::Error& error : symbols.errors) reportIn(text, error);
        addSymbols(symbols);
    }

    void addSymbols(const assembler::Assembly& assembly) {
        for (const auto& [name, value] : assembly.symbols) {
            const assembler::Definition& definition = assembly.definitions.find(name)->second;
            preload_.symbols.add(name, {value, definition.file, definition.line});
        }
    }

    void add(Part part) {
        preload_.add(std::move(part));
        offsets_.push_back(offset_);
    }

    void addUdgs(const Medium& medium, Part part) {
        part.address = tape::kUsualRamtop + 1;
        part.bytes = cellsIn(
            medium, 1, syntax::kUdgCount,
            fmt::format("there are {} UDGs: {} takes a sheet of any size", syntax::kUdgCount, directive::kCode));
        add(std::move(part));
    }

    void addFont(const Medium& medium, Part part, bool hasAddress) {
        if (font_ || preload_.chars) throw std::invalid_argument("the program has a font already");
        part.bytes = cellsIn(medium, kFontCells, kFontCells, "a font has 96, from the space to \u00A9");
        if (hasAddress) return placeFont(std::move(part));
        font_ = std::move(part);
        fontOffset_ = offset_;
    }

    void placeFont(Part part) {
        add(std::move(part));
        preload_.chars = preload_.parts.back().address - ' ' * screen::kCellSize;
    }

    void addScreen(const Medium& medium, Part part) {
        const ScreenFile picture = readScreen(medium);
        if (!picture.clashes.empty())
            report(part.file + ": " + describeClashes(picture.clashes), Severity::warning);
        part.address = tape::kScreenAddress;
        part.bytes = picture.display;
        add(std::move(part));
    }

    void addCode(Medium medium, std::optional<std::size_t> address) {
        if (tape::formatOf(medium.ownName).id == tape::Format::png) medium.bytes = readCells(medium);
        std::optional<Part> part = codeIn(medium, address);
        if (!part)
            throw std::invalid_argument("it does not say where it goes: put @ADDRESS after the closing quote");
        add(std::move(*part));
        const std::string symbols = fs::path(medium.name).replace_extension(".sym").generic_string();
        std::optional<std::string> text;
        try {
            text = textOf(symbols);
        } catch (const std::invalid_argument&) {
            return;  // Most blocks have none.
        }
        addSymbols(symbols, *text);
    }

    /// What can be known only with the program at hand.
    void settleMemory(Loaded& loaded) {
        const syntax::Program& program = loaded.program.program;
        offset_ = font_ ? fontOffset_ : offsets_[0];
        if (program.dialect != syntax::Dialect::sinclair)
            return report("this is Microsoft BASIC, which has no Spectrum's memory to put a file in");
        const std::vector<Clear> clears = clearsIn(program);
        attempt([&] {
            if (font_) font_->address = addressForFont(font_->bytes.size(), preload_, clears);
            if (font_) placeFont(*font_);
            if (const Part* lowest = preload_.lowestAboveBasic())
                offset_ = offsets_[lowest - preload_.parts.data()];
            preload_.checkRoom(storedSize(program) + loaded.program.variables.size(), "the program");
        });
        for (const Clear& clear : clears) {
            const auto part = std::ranges::find_if(
                preload_.parts, [&](const Part& each) { return clear.putsStackOn(each, tape::kWorkingRoom); });
            if (part == preload_.parts.end()) continue;
            loaded.diagnostics.push_back(loaded.diagnose(
                clear.line, clear.offset,
                fmt::format("this puts the stack on {}: leave the address out, as RAMTOP is {} already",
                            part->describe(), preload_.ramtop())));
            return;
        }
    }

    const Folder* folder_;
    std::vector<TextFile> files_;
    std::vector<Splice> splices_{1};
    std::string text_;
    int rows_ = 0;
    std::vector<std::size_t> open_;  ///< The listings that are being read, outermost first.
    std::vector<std::string> paths_;
    std::size_t offset_ = 0;
    std::size_t directives_ = 0;
    std::size_t assemblies_ = 0;
    std::size_t bytesRead_ = 0;
    std::vector<Finding> findings_;
    tape::Preload preload_;
    std::vector<std::size_t> offsets_;  ///< Of the directive of each part.
    std::optional<Part> font_;          ///< Until it has an address.
    std::size_t fontOffset_ = 0;
};

}  // namespace

Loaded readWithParts(const Medium& medium, std::string_view text, const LoadOptions& options) {
    return PartsReader(medium).read(text, options);
}

std::string pathNamedBy(std::string_view row, const std::string& from) {
    return insideFolder(fs::path(from).parent_path() / readPartRow(row).name);
}

}  // namespace inkey::source
