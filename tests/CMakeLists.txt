find_package(doctest REQUIRED)
find_package(Python3 3.10 REQUIRED COMPONENTS Interpreter)

add_library(doctest_main STATIC doctest_main.cpp)
target_link_libraries(doctest_main PUBLIC doctest::doctest)
# Tests spend their time in the product, so optimising them, or checking their arithmetic, would only slow the build.
target_compile_options(doctest_main PUBLIC -O0 -fno-sanitize=undefined)
target_compile_definitions(doctest_main PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS INKEY_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# Sanitized and unoptimised, a call takes several times its usual stack, and some tests nest to inkey's limits.
if(INKEY_SANITIZE)
  set(test_launcher sh -c "ulimit -s 65536 && exec \"$0\"")
endif()

# inkey_tests(NAME USES ...): the folder's *_test.cpp as one doctest program, NAME_tests, run by CTest as NAME.
function(inkey_tests name)
  cmake_parse_arguments(ARG "" "" "USES" ${ARGN})
  file(GLOB sources CONFIGURE_DEPENDS *_test.cpp)
  add_executable(${name}_tests ${sources})
  inkey_compile_in_batches(${name}_tests)
  target_link_libraries(${name}_tests PRIVATE ${ARG_USES} doctest_main)
  add_test(NAME ${name} COMMAND ${test_launcher} $<TARGET_FILE:${name}_tests>)
endfunction()

# inkey_command_test(NAME SCRIPT): a Python script that uses the built program through golden/folder.py.
function(inkey_command_test name script)
  add_test(NAME ${name} COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/${script})
  set_property(TEST ${name} PROPERTY ENVIRONMENT INKEY=$<TARGET_FILE:inkey> PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/golden)
endfunction()

file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(suite IN LISTS suites)
  get_filename_component(folder ${suite} DIRECTORY)
  add_subdirectory(${folder})
endforeach()
