# A sanitized library cannot be linked into an ordinary program.
if(NOT INKEY_SANITIZE)
  add_test(NAME install COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/installed_copy.sh ${PROJECT_BINARY_DIR} ${PROJECT_SOURCE_DIR})
endif()
