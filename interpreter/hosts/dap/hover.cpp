#include "interpreter/hosts/dap/hover.hpp"

#include "interpreter/syntax/characters.hpp"

namespace inkey::dap {
namespace {

/// Just past the bracket that closes the one at `open`, or `open` if there is none.
std::size_t endOfBrackets(std::string_view line, std::size_t open) {
    int depth = 0;
    bool isQuoted = false;
    for (std::size_t at = open; at < line.size() && line[open] == '('; ++at) {
        if (line[at] == '"') isQuoted = !isQuoted;
        if (!isQuoted && line[at] == '(') ++depth;
        if (!isQuoted && line[at] == ')' && --depth == 0) return at + 1;
    }
    return open;
}

}  // namespace

std::string widenHover(const std::string& word, std::string_view line, std::size_t offset) {
    std::size_t begin = offset;
    std::size_t end = begin;
    while (begin > 0 && syntax::isAlphanumeric(line[begin - 1])) --begin;
    while (end < line.size() && syntax::isAlphanumeric(line[end])) ++end;
    const std::string_view name = line.substr(begin, end - begin);
    if (end < line.size() && std::string_view("$%!#").find(line[end]) != std::string_view::npos) ++end;
    const bool isPart = word.ends_with(name) || word.ends_with(line.substr(begin, end - begin));
    if (name.empty() || !syntax::isLetter(name[0]) || !isPart || word.find_first_of(" (") != std::string::npos)
        return word;
    return std::string(line.substr(begin, endOfBrackets(line, end) - begin));
}

}  // namespace inkey::dap
