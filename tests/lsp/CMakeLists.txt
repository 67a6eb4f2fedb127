find_program(NODE NAMES node nodejs)
find_program(NPM npm)
if(NOT NODE OR NOT NPM)
  add_test(NAME lsp_client COMMAND ${CMAKE_COMMAND} -E echo "skipped: this test needs node and npm")
  set_tests_properties(lsp_client PROPERTIES SKIP_REGULAR_EXPRESSION "^skipped")
  return()
endif()

# The packages go in the build folder.
foreach(file package.json package-lock.json)
  configure_file(${file} ${file} COPYONLY)
endforeach()
add_test(NAME lsp_packages COMMAND ${NPM} ci --ignore-scripts --prefer-offline --no-audit --no-fund)
set_tests_properties(lsp_packages PROPERTIES FIXTURES_SETUP lsp_packages)

foreach(suite client malformed)
  add_test(NAME lsp_${suite} COMMAND ${NODE} ${CMAKE_CURRENT_SOURCE_DIR}/${suite}_test.js)
  set_tests_properties(lsp_${suite} PROPERTIES FIXTURES_REQUIRED lsp_packages TIMEOUT 120
    ENVIRONMENT "NODE_PATH=${CMAKE_CURRENT_BINARY_DIR}/node_modules;INKEY=$<TARGET_FILE:inkey>")
endforeach()
