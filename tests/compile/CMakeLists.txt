inkey_tests(compile USES inkey::compile inkey::driver)

inkey_command_test(compile.command command_test.py)
add_test(NAME compile.random COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/random_programs.py
                                     $<TARGET_FILE:inkey> $<IF:$<BOOL:${INKEY_SANITIZE}>,10,80>)
foreach(game dice dorin tower)
  add_test(NAME compile.${game} COMMAND inkey test --compile ${game} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/tests/games)
endforeach()
add_test(NAME compile.cavern COMMAND inkey test --compile examples/cavern.play
         WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/tests/games)
