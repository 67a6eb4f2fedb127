find_package(Python3 3.10 REQUIRED COMPONENTS Interpreter)

file(GLOB groups CONFIGURE_DEPENDS *.cases)
foreach(path IN LISTS groups)
  get_filename_component(group ${path} NAME_WE)
  add_test(NAME conformance.${group}
           COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/run.py $<TARGET_FILE:inkey> ${group}/*)
endforeach()

add_test(NAME conformance.remarks
         COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/remarks.py $<TARGET_FILE:inkey>)
