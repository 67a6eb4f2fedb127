set(archives ${core_folders})
list(TRANSFORM archives REPLACE ".*/(.*)" "$<TARGET_FILE:inkey_\\1>")
list(TRANSFORM runtime_layers PREPEND interpreter/runtime/)
add_test(NAME core.boundary COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/boundary.py --nm ${CMAKE_NM}
                                    --core ${core_folders} --hosts ${host_folders} --archives ${archives}
                                    --layers ${runtime_layers}
         WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
