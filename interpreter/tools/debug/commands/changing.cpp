// The commands that change the course of the run.
#include <fmt/format.h>

#include "interpreter/tools/debug/commands/commands.hpp"
#include "interpreter/tools/debug/typed_values.hpp"

namespace inkey::debug {
namespace {

void jump(Session& session, std::string_view arguments) { session.jump(session.file().placeNamed(arguments)); }

void reload(Session& session, std::string_view /*arguments*/) { session.reload(); }

void set(Session& session, std::string_view arguments) {
    const auto [target, value] = splitAssignment(arguments);
    session.set(target, value);
}

void let(Session& session, std::string_view arguments) {
    set(session, arguments);
    const std::string_view target = splitAssignment(arguments).first;
    session.say(session.host().isEditor() ? evaluate(session.machine(), target).value + '\n'
                                          : valueView(session.machine(), target));
}

void poke(Session& session, std::string_view arguments) {
    const auto [address, value] = splitAtComma(arguments);
    if (value.empty()) throw UserError("the value is missing, as in: poke 22528,16");
    session.set(fmt::format("PEEK {}", addressOf(session.machine(), address)), value);
}

void keys(Session& session, std::string_view arguments) {
    if (arguments.empty()) throw UserError("the keys are missing, as in: keys yes\\n");
    // Quotes let the keys start or end with a space.
    session.change([&] { session.debugger().addKeys(driver::parseKeys(unquoted(arguments))); });
}

constexpr auto kChanging = std::to_array<Command>({
    {"jump", "j", "LINE[:STATEMENT]", "Make that the next statement, running nothing", jump},
    {"reload", "", "", "Read the file again; keep the variables and screen", reload},
    {"set", "", "TARGET=EXPRESSION", "Change h, a(3), PEEK 22528, SEED or %hl", set},
    {"let", "", "TARGET=EXPRESSION", "The same, and show the new value", let},
    {"poke", "", "ADDRESS,VALUE", "Change a byte", poke},
    {"keys", "", "TEXT", "Give the program keys; \\n is ENTER", keys},
});

}  // namespace

std::span<const Command> changingCommands() { return kChanging; }

}  // namespace inkey::debug
