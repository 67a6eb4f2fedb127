inkey_tests(dap USES inkey::dap)

find_program(NODE NAMES node nodejs)
find_program(NPM npm)
if(NOT NODE OR NOT NPM)
  add_test(NAME dap_client COMMAND ${CMAKE_COMMAND} -E echo "skipped: this test needs node and npm")
  set_tests_properties(dap_client PROPERTIES SKIP_REGULAR_EXPRESSION "^skipped")
  return()
endif()

# The packages, and the schema that is made from one of them, go in the build folder.
foreach(file package.json package-lock.json)
  configure_file(${file} ${file} COPYONLY)
endforeach()
add_test(NAME dap_packages COMMAND ${NPM} ci --ignore-scripts --prefer-offline --no-audit --no-fund)
add_test(NAME dap_schema COMMAND ${NODE} ${CMAKE_CURRENT_SOURCE_DIR}/derive_schema.js schema.json)
add_test(NAME dap_client COMMAND ${NODE} ${CMAKE_CURRENT_SOURCE_DIR}/debugging_test.js)
add_test(NAME dap_editing COMMAND ${NODE} ${CMAKE_CURRENT_SOURCE_DIR}/editing_test.js)
add_test(NAME dap_machine_code COMMAND ${NODE} ${CMAKE_CURRENT_SOURCE_DIR}/machine_code_test.js)
add_test(NAME dap_malformed COMMAND ${NODE} ${CMAKE_CURRENT_SOURCE_DIR}/malformed_test.js)
add_test(NAME dap_extension COMMAND ${NODE} ${CMAKE_CURRENT_SOURCE_DIR}/extension_test.js)

set_tests_properties(dap_packages PROPERTIES FIXTURES_SETUP dap_packages)
set_tests_properties(dap_schema PROPERTIES FIXTURES_SETUP dap_schema)
set(client_tests dap_client dap_editing dap_machine_code dap_malformed)
set_tests_properties(${client_tests} PROPERTIES FIXTURES_REQUIRED dap_schema)
set_property(TEST dap_schema ${client_tests} dap_extension APPEND PROPERTY FIXTURES_REQUIRED dap_packages)
set_tests_properties(dap_schema ${client_tests} dap_extension PROPERTIES TIMEOUT 300
  ENVIRONMENT "NODE_PATH=${CMAKE_CURRENT_BINARY_DIR}/node_modules;INKEY=$<TARGET_FILE:inkey>")
