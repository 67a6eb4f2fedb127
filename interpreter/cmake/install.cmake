# What `cmake --install` and the Debian package deliver: the program, the games, the manual and the CMake package.
include(CMakePackageConfigHelpers)

install(TARGETS inkey)
install(DIRECTORY programs examples DESTINATION ${CMAKE_INSTALL_DATADIR}/inkey FILES_MATCHING PATTERN "*.bas"
        PATTERN "*.asm" PATTERN "*.png" PATTERN embedding EXCLUDE)
# `./setup web` makes the playground, and the template of the pages that `convert` writes.
install(FILES ${PROJECT_BINARY_DIR}/web/index.html ${PROJECT_BINARY_DIR}/web/page.template
              ${PROJECT_BINARY_DIR}/web/play.html
        DESTINATION ${CMAKE_INSTALL_DATADIR}/inkey/web OPTIONAL)
install(FILES README.md CHANGELOG.md DESTINATION ${CMAKE_INSTALL_DOCDIR})
# `./setup release` gathers them.
install(DIRECTORY ${PROJECT_BINARY_DIR}/licences DESTINATION ${CMAKE_INSTALL_DOCDIR} OPTIONAL)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR})

if(WIN32)
  return()
endif()

# The run path leads to the window's module, and is relative so that an installed copy can be moved.
file(RELATIVE_PATH lib_from_bin ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR}/inkey)
if(APPLE)
  set(origin @loader_path)
else()
  set(origin $ORIGIN)
  # Unlike a RUNPATH, an RPATH also serves the libraries that the module needs.
  target_link_options(inkey PRIVATE LINKER:--disable-new-dtags)
endif()
# The build tree has the same one, since CMake would pad its own with empty entries, which mean the current folder.
set_target_properties(inkey PROPERTIES INSTALL_RPATH "${origin};${origin}/${lib_from_bin}"
                                       INSTALL_RPATH_USE_LINK_PATH ON BUILD_WITH_INSTALL_RPATH ON)
install(FILES interpreter/hosts/cli/completion.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions
        RENAME inkey)
install(FILES ${PROJECT_BINARY_DIR}/inkey.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

# The package holds the interpreter alone, which needs no window and no sound.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME Library)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/inkey)
# Its inkey::runtime is the machine together with what loads a file into it.
add_library(inkey_embedding INTERFACE)
target_link_libraries(inkey_embedding INTERFACE inkey::runtime inkey::system)
set_target_properties(inkey_runtime PROPERTIES EXPORT_NAME machine)
set_target_properties(inkey_embedding PROPERTIES EXPORT_NAME runtime)
install(TARGETS inkey_display inkey_sound inkey_number inkey_syntax inkey_tape inkey_program inkey_spectrum inkey_assembler
                inkey_source
                inkey_convert inkey_runtime inkey_system inkey_embedding EXPORT inkeyTargets)
install(EXPORT inkeyTargets NAMESPACE inkey:: DESTINATION ${package_folder})

# The public headers, and whatever they include.
set(headers interpreter/source/load.hpp interpreter/runtime/run.hpp interpreter/runtime/view.hpp)
while(headers)
  list(POP_FRONT headers header)
  if(NOT header IN_LIST installed_headers)
    list(APPEND installed_headers ${header})
    get_filename_component(folder ${header} DIRECTORY)
    install(FILES ${header} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/inkey/${folder})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${header})
    file(STRINGS ${header} included REGEX "^#include \"")
    list(TRANSFORM included REPLACE "#include \"(.*)\"" "\\1")
    list(APPEND headers ${included})
  endif()
endwhile()
write_basic_package_version_file(inkeyConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES interpreter/cmake/inkeyConfig.cmake ${PROJECT_BINARY_DIR}/inkeyConfigVersion.cmake DESTINATION ${package_folder})
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME Unspecified)
