inkey_tests(golden USES inkey::golden)

find_package(Python3 3.10 REQUIRED COMPONENTS Interpreter)
foreach(suite IN ITEMS command window)
  add_test(NAME golden.${suite} COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/${suite}_test.py)
  set_tests_properties(golden.${suite} PROPERTIES ENVIRONMENT INKEY=$<TARGET_FILE:inkey> SKIP_RETURN_CODE 77)
endforeach()
