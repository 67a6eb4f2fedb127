add_test(NAME screens COMMAND inkey test tests/screens WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
add_test(NAME screens.walk_through COMMAND inkey test examples/testing WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
