inkey_library(runtime
  SOURCES
    boot.cpp
    code.cpp
    ending.cpp
    integers.cpp
    io/channels.cpp
    io/colours.cpp
    io/editor.cpp
    io/graphics.cpp
    io/key_matrix.cpp
    io/keyboard.cpp
    io/listing.cpp
    io/printing.cpp
    io/rows.cpp
    io/sound.cpp
    io/tape_deck.cpp
    nodes/assignments.cpp
    nodes/binder.cpp
    nodes/calls.cpp
    nodes/control.cpp
    nodes/devices.cpp
    nodes/elements.cpp
    nodes/items.cpp
    nodes/number_functions.cpp
    nodes/numbers.cpp
    nodes/operators.cpp
    nodes/print_input.cpp
    nodes/slices.cpp
    nodes/statements.cpp
    nodes/string_functions.cpp
    nodes/strings.cpp
    nodes/tape_statements.cpp
    nodes/targets.cpp
    peek_poke.cpp
    probe.cpp
    report.cpp
    room.cpp
    run.cpp
    storage.cpp
    variables.cpp
    view.cpp
    waiting.cpp
    microsoft/arrays.cpp
    microsoft/control.cpp
    microsoft/expressions.cpp
    microsoft/flow.cpp
    microsoft/partners.cpp
    microsoft/print_input.cpp
    microsoft/statements.cpp
    microsoft/typing.cpp
  USES inkey::source inkey::display)

# Vectorising turns two additions to the clock into one wide load, which then stalls behind the narrow store before it.
target_compile_options(inkey_runtime PRIVATE -fno-tree-slp-vectorize)
# Skylake and its kin decode a jump slowly if it crosses a 32-byte boundary.
include(CheckCXXCompilerFlag)
check_cxx_compiler_flag(-Wa,-mbranches-within-32B-boundaries INKEY_CAN_PAD_JUMPS)
if(INKEY_CAN_PAD_JUMPS AND CMAKE_BUILD_TYPE STREQUAL Release)
  target_compile_options(inkey_runtime PRIVATE -Wa,-mbranches-within-32B-boundaries)
endif()
