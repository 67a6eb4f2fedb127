#include "interpreter/live/line_entry.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "interpreter/runtime/run.hpp"
#include "interpreter/syntax/wording.hpp"

namespace inkey::live {
namespace {

struct Parts {
    explicit Parts(std::string_view typed) {
        const auto skip = [typed](std::string_view characters, std::size_t from) {
            return std::min(typed.find_first_not_of(characters, from), typed.size());
        };
        const std::size_t numberAt = skip(" ", 0);
        const std::string_view digits = typed.substr(numberAt, skip("0123456789", numberAt) - numberAt);
        if (!digits.empty()) number = syntax::wholeNumber<int>(digits).value_or(0);
        text = typed.substr(skip(" ", numberAt + digits.size()));
    }

    std::optional<int> number;
    std::string_view text;
};

std::optional<syntax::Dialect> fittingDialect(Workspace& workspace, const Parts& line) {
    using enum syntax::Dialect;
    const syntax::Dialect other = workspace.dialect() == sinclair ? microsoft : sinclair;
    try {
        Draft alone({other});
        alone.store({line.number.value_or(1), alone.read(line.text)});
        return workspace.draft().inDialect(other).program().dialect;
    } catch (const syntax::SyntaxError&) {
        return std::nullopt;
    }
}

Reply enterBasic(Workspace& workspace, const Parts& line, std::size_t textAt) {
    std::string text;
    try {
        text = workspace.draft().read(line.text);
    } catch (const syntax::SyntaxError& error) {
        const std::optional<std::string> usage = line.number ? std::nullopt : usageOfCommand(line.text);
        if (usage && error.offset == 0) return {{{textAt, *usage}}};
        return {{{textAt + std::min(error.offset, line.text.size()), error.message}},
                fittingDialect(workspace, line)};
    }
    if (line.number)
        workspace.store({*line.number, std::move(text)});
    else if (!text.empty())
        runtime::startCommand(workspace.machine(), std::move(text));
    return {.storedNumber = line.number};
}

}  // namespace

Reply enterLine(Workspace& workspace, std::string_view typed) {
    const Parts line(typed);
    try {
        if (std::optional<Reply> reply = line.number ? std::nullopt : obeyCommand(workspace, line.text)) {
            workspace.noteCommand();
            return *std::move(reply);
        }
        return enterBasic(workspace, line, typed.size() - line.text.size());
    } catch (const syntax::SyntaxError& error) {
        return {error};
    } catch (const runtime::Report& report) {
        return {{{typed.size(), report.cause}}};
    } catch (const std::runtime_error& error) {
        return {{{typed.size(), error.what()}}};
    }
}

}  // namespace inkey::live
