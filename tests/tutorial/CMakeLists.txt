find_package(Python3 3.10 REQUIRED COMPONENTS Interpreter)
add_test(NAME tutorial COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/tutorial_test.py)
set_tests_properties(tutorial PROPERTIES
                     ENVIRONMENT "INKEY=$<TARGET_FILE:inkey>;PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/golden")
