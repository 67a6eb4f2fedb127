#include "interpreter/assembler/assembler.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <utility>

#include "interpreter/assembler/encoder.hpp"
#include "interpreter/assembler/macros.hpp"
#include "interpreter/syntax/wording.hpp"
#include "interpreter/tape/bytes.hpp"

namespace inkey::assembler {
namespace {

constexpr std::size_t kMostText = std::size_t{4} << 20;

std::string tooMuchText() { return fmt::format("the assembly has more than {} MiB of text", kMostText >> 20); }

std::vector<Line> linesOf(std::string_view text, const std::string& file) {
    std::vector<Line> lines;
    if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
    for (int number = 1; !text.empty(); ++number) {
        const bool isIndented = text[0] == ' ' || text[0] == '\t';
        lines.push_back({{&file, number}, isIndented, tokenise(syntax::takeLine(text))});
    }
    return lines;
}

/// What INCLUDE and INCBIN name, which is read once for all the passes. Each cursor is at a file's name.
class Files {
public:
    Files(const FileReader& read, std::size_t textSize) : read_(read), textSize_(textSize) {}

    const std::string& bytes(Cursor& cursor, Place from) { return *open(cursor, from).second.bytes; }

    Lines lines(Cursor& cursor, Place from) {
        auto& [name, file] = open(cursor, from);
        if (file.lines.empty()) {
            if ((textSize_ += file.bytes->size()) > kMostText) throw LimitReached{tooMuchText()};
            file.lines = linesOf(*file.bytes, name);
        }
        return file.lines;
    }

private:
    struct File {
        std::optional<std::string> bytes;
        std::vector<Line> lines;
    };

    std::pair<const std::string, File>& open(Cursor& cursor, Place from) {
        const std::string& name = cursor.expect(Token::Kind::String, "a file's name");
        const auto path = std::filesystem::path(*from.file).parent_path() / name;
        const auto [entry, isNew] = files_.try_emplace(path.lexically_normal().generic_string());
        if (isNew && read_) entry->second.bytes = read_(entry->first);
        if (!entry->second.bytes) throw Mistake{"cannot read " + entry->first};
        return *entry;
    }

    const FileReader& read_;
    std::size_t textSize_;
    std::map<std::string, File> files_;
};

/// Obeys the lines, for one pass.
class Assembler {
public:
    Assembler(Pass& pass, Files& files) : pass_(pass), files_(files) {}

    /// Gives the address of each line, and of the end.
    std::vector<int> run(Lines main) {
        try {
            runBlock(main);
            pass_.closeProcs();
        } catch (const LimitReached& limit) {
            pass_.giveUp(limit);
        }
        lineAddresses_.resize(main.size() + 1, pass_.address());
        return std::move(lineAddresses_);
    }

private:
    bool isLeaving() const { return hasEnded_ || macros_.isExiting(); }

    bool runBlock(Lines lines) {
        if (++depth_ > kDeepestNesting)
            throw LimitReached{fmt::format("macros and INCLUDEs are nested more than {} deep", kDeepestNesting)};
        Block block{lines};
        while (block.next < lines.size() && !isLeaving()) {
            if (depth_ == 1) lineAddresses_.resize(block.next + 1, pass_.address());
            const Line& line = lines[block.next++];
            pass_.place = line.place;
            pass_.spendOn(line.tokens);
            pass_.beginLine();
            try {
                runLine(line, block);
            } catch (Mistake& mistake) {
                pass_.place = line.place;
                pass_.complain(std::move(mistake.cause));
            }
        }
        // ENDM also ends the IFs in a macro.
        if (!block.ifs.empty() && !macros_.isExpanding() && !isLeaving()) {
            pass_.place = block.ifs.back();
            pass_.complain("this IF has no ENDIF");
        }
        --depth_;
        return !hasEnded_;
    }

    void runLine(const Line& line, Block& block) {
        if (!line.tokens.empty() && line.tokens.back().kind == Token::Kind::Invalid)
            throw Mistake{line.tokens.back().text};
        Cursor cursor(line.tokens);
        const std::string* label = takeLabel(cursor, line.isIndented);
        const bool isVariable = cursor.peek().is("DEFL");
        if (cursor.take("EQU") || cursor.take("DEFL")) {
            if (!label) throw Mistake{"EQU and DEFL need a name before them"};
            pass_.define(*label, value(cursor), isVariable);
        } else if (cursor.take("MACRO")) {
            macros_.define(label, cursor, block.takeBody(pass_));
        } else {
            if (cursor.take("ORG")) {
                pass_.setOrigin(value(cursor));
                expectEnd(cursor);
            }
            if (label) pass_.define(*label, pass_.address() % kMemorySize);
            if (!cursor.atEnd()) runOperation(cursor, block);
        }
        expectEnd(cursor);
    }

    static void expectEnd(const Cursor& cursor) {
        if (!cursor.atEnd()) cursor.failExpecting("the end of the line");
    }

    const std::string* takeLabel(Cursor& cursor, bool isIndented) const {
        const Token& first = cursor.peek();
        const Token& second = cursor.peek(1);
        const bool isMarked = second.is(":") || second.is("EQU") || second.is("DEFL") || second.is("MACRO");
        if (first.kind != Token::Kind::Name) {
            if (isMarked) throw Mistake{first.text + " is reserved, and cannot be a name"};
            return nullptr;
        }
        // pasmo takes an indented word on its own for a label, and so silently drops a misspelt RET.
        const bool hasOperation = second.kind == Token::Kind::Reserved || macros_.has(second.text);
        if (!isMarked && (macros_.has(first.text) || (isIndented && !hasOperation))) return nullptr;
        cursor.next();
        cursor.take(":");
        return &first.text;
    }

    int value(Cursor& cursor) { return evaluate(cursor, pass_); }

    void runOperation(Cursor& cursor, Block& block) {
        if (cursor.peek().kind == Token::Kind::Name) return macros_.call(cursor.next().text, cursor);
        const std::string& word = cursor.expect(Token::Kind::Reserved, "an instruction");
        if (!runData(word, cursor) && !runCondition(word, cursor, block) && !runStructure(word, cursor, block))
            pass_.emit(encode(word, cursor, pass_));
    }

    bool runData(std::string_view word, Cursor& cursor) {
        if (word == "DB") {
            do {
                const bool isAlone = cursor.peek(1).is(",") || cursor.rest().size() == 1;
                const bool isText = isAlone && cursor.peek().kind == Token::Kind::String;
                pass_.emit(isText ? cursor.next().text : std::string(1, asByte(value(cursor), pass_)));
            } while (cursor.take(","));
        } else if (word == "DW") {
            do pass_.emit(tape::wordBytes(value(cursor)));
            while (cursor.take(","));
        } else if (word == "DS") {
            const int count = value(cursor);
            pass_.emit(std::string(count, cursor.take(",") ? asByte(value(cursor), pass_) : '\0'));
        } else if (word == "INCBIN") {
            pass_.emit(files_.bytes(cursor, pass_.place));
        } else {
            return false;
        }
        return true;
    }

    bool runCondition(std::string_view word, Cursor& cursor, Block& block) {
        if (word == "IF") {
            block.ifs.push_back(pass_.place);
            if (!value(cursor)) block.skipBranch(pass_);
        } else if (word == "ELSE" || word == "ENDIF") {
            if (block.ifs.empty()) throw Mistake{fmt::format("this {} has no IF", word)};
            word == "ELSE" ? block.skipBranch(pass_) : block.ifs.pop_back();
        } else {
            return false;
        }
        return true;
    }

    bool runStructure(std::string_view word, Cursor& cursor, Block& block) {
        if (word == "PROC") {
            pass_.openScope(true);
        } else if (word == "ENDP") {
            pass_.endProc();
        } else if (word == "LOCAL") {
            for (const std::string& name : cursor.names()) pass_.makeLocal(name);
        } else if (word == "PUBLIC") {
            cursor.names();
        } else if (word == "REPT") {
            macros_.repeat(cursor, block.takeBody(pass_));
        } else if (word == "IRP") {
            macros_.repeatForEach(cursor, block.takeBody(pass_));
        } else if (word == "EXITM" && macros_.isExpanding()) {
            macros_.exit();
        } else if (word == "EXITM" || word == "ENDM") {
            throw Mistake{fmt::format("this {} is outside any macro", word)};
        } else if (word == "INCLUDE") {
            runBlock(files_.lines(cursor, pass_.place));
        } else if (word == "END") {
            if (!cursor.atEnd()) value(cursor);
            hasEnded_ = true;
        } else if (word == ".ERROR") {
            throw Mistake{cursor.expect(Token::Kind::String, "a message")};
        } else {
            return false;
        }
        return true;
    }

    Pass& pass_;
    Files& files_;
    Macros macros_{pass_, [this](Lines body) { return runBlock(body); }};
    std::vector<int> lineAddresses_;
    std::size_t depth_ = 0;
    bool hasEnded_ = false;
};

}  // namespace

// The symbols nearly always settle in the second pass.
Assembly assemble(std::string_view text, const std::string& file, const FileReader& read) {
    constexpr int kMostPasses = 10;
    if (text.size() > kMostText) return {.errors = {{file, 1, tooMuchText()}}};
    const std::vector<Line> lines = linesOf(text, file);
    Files files(read, text.size());
    Symbols symbols;
    for (int number = 1;; ++number) {
        Pass pass(number, symbols);
        std::vector<int> lineAddresses = Assembler(pass, files).run(lines);
        if (pass.unsettled() && number < kMostPasses) continue;
        Assembly assembly = pass.result();
        assembly.lineAddresses = std::move(lineAddresses);
        return assembly;
    }
}

}  // namespace inkey::assembler
