add_test(NAME command_line COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/command_line.sh $<TARGET_FILE:inkey>)
add_test(NAME window COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/window.sh $<TARGET_FILE:inkey>)
set_tests_properties(command_line window PROPERTIES TIMEOUT 120)
