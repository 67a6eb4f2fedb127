find_package(Python3 3.10 REQUIRED COMPONENTS Interpreter)

inkey_tests(debug USES inkey::debug inkey::live)
add_test(NAME debug.command
         COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/command_test.py $<TARGET_FILE:inkey>)
set_tests_properties(debug.command PROPERTIES ENVIRONMENT HAS_WINDOW=$<BOOL:${INKEY_WINDOW}>)

find_library(Z80EX_DASM_LIBRARY z80ex_dasm)
find_path(Z80EX_HEADERS z80ex/z80ex.h)
if(Z80EX_DASM_LIBRARY AND Z80EX_HEADERS)
  target_sources(debug_tests PRIVATE against_libz80ex.cpp)
  target_include_directories(debug_tests SYSTEM PRIVATE ${Z80EX_HEADERS})
  target_link_libraries(debug_tests PRIVATE ${Z80EX_DASM_LIBRARY})
else()
  message(WARNING "libz80ex was not found (Debian: libz80ex-dev), so the disassembler will not be compared with it")
endif()
