find_package(Python3 3.10 REQUIRED COMPONENTS Interpreter)

file(GLOB groups CONFIGURE_DEPENDS *.cases)
foreach(path IN LISTS groups)
  get_filename_component(group ${path} NAME_WE)
  add_test(NAME conformance.${group}
           COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/run.py $<TARGET_FILE:inkey> ${group}/*)
endforeach()

# The clock does not depend on how inkey is built, and its hundreds of runs take minutes under the sanitizers.
if(NOT INKEY_SANITIZE)
  add_test(NAME conformance.clock COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/clock.py $<TARGET_FILE:inkey>)
endif()
