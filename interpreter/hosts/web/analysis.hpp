// What the playground's editor is told about one version of its text.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "interpreter/hosts/web/program_file.hpp"
#include "interpreter/hosts/web/text_offsets.hpp"
#include "interpreter/tools/editor/document.hpp"

namespace inkey::web {

struct Token {
    Span span;
    std::string kind;
};

struct Fix {
    Span span;
    std::string title;
    std::string text;
};

struct Problem {
    Span span;
    bool isError = false;
    std::string message;
    std::vector<Fix> fixes;
};

struct Completion {
    std::string label;
    std::string detail;
    std::string info;
};

struct Completions {
    Span span;
    std::vector<Completion> options;
};

struct Hover {
    Span span;
    std::string code;
    std::string text;
    std::string picture;
};

class Analysis {
public:
    explicit Analysis(const ProgramFile& file)
        : document_(editor::Text(file.bytes.data), file.name, loadOptionsOf(file)) {}

    std::vector<Token> tokens() const;
    std::vector<Problem> problems() const;
    Completions completions(int at) const;
    std::optional<Hover> hover(int at) const;

private:
    editor::Document document_;
    TextOffsets offsets_{document_.text().bytes()};
};

}  // namespace inkey::web
