#include "interpreter/session/input.hpp"

#include "interpreter/runtime/io/keyboard.hpp"
#include "interpreter/runtime/run.hpp"

namespace inkey::session {

void apply(runtime::Machine& machine, const Input& input) {
    switch (input.kind) {
    case Input::Kind::press: return runtime::pressKey(machine, input.code);
    case Input::Kind::release: return runtime::releaseKey(machine, input.code);
    case Input::Kind::type: return runtime::typeKey(machine, input.code);
    case Input::Kind::joystick: machine.keyboard.joystick = input.code; return;
    case Input::Kind::breakKey: return runtime::pressBreak(machine);
    }
}

}  // namespace inkey::session
