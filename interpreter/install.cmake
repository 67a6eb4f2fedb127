# What `cmake --install` and `cpack -G DEB` deliver: the program, the games, the manual and the CMake package.
include(CMakePackageConfigHelpers)

install(TARGETS inkey)
install(DIRECTORY programs examples DESTINATION ${CMAKE_INSTALL_DATADIR}/inkey FILES_MATCHING PATTERN "*.bas"
        PATTERN embedding EXCLUDE PATTERN vscode EXCLUDE)
install(FILES README.md DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(FILES interpreter/cli/completion.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions
        RENAME inkey)
install(FILES ${PROJECT_BINARY_DIR}/inkey.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

# The package holds the interpreter alone, which needs no window and no sound.
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/inkey)
install(TARGETS inkey_display inkey_number inkey_syntax inkey_tape inkey_source inkey_runtime EXPORT inkeyTargets)
install(EXPORT inkeyTargets NAMESPACE inkey:: DESTINATION ${package_folder})
foreach(folder screen/display interpreter/number interpreter/syntax interpreter/source interpreter/runtime)
  install(DIRECTORY ${folder}/ DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/inkey/${folder} FILES_MATCHING PATTERN "*.hpp")
endforeach()
write_basic_package_version_file(inkeyConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES interpreter/inkeyConfig.cmake ${PROJECT_BINARY_DIR}/inkeyConfigVersion.cmake DESTINATION ${package_folder})

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The inkey project")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION interpreters)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "bash-completion, libfmt-dev, libpng-dev, libspectrum-dev")
include(CPack)
