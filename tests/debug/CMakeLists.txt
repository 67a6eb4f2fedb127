find_package(Python3 3.10 REQUIRED COMPONENTS Interpreter)

inkey_tests(debug USES inkey::debug inkey::live)
add_test(NAME debug.command
         COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/command_test.py $<TARGET_FILE:inkey>)
