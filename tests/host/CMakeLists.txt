inkey_tests(host USES inkey::system)

add_test(NAME command_line COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/command_line.sh $<TARGET_FILE:inkey>)
set_tests_properties(command_line PROPERTIES TIMEOUT 120)
