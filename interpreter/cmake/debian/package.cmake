# What `cpack -G DEB` adds to an installation, to meet Debian's policy.
set(INKEY_MAINTAINER "The inkey project <inkey@inkey.invalid>" CACHE STRING "Who answers for the Debian package")

string(TIMESTAMP today "%a, %d %b %Y 00:00:00 +0000" UTC)
file(WRITE ${PROJECT_BINARY_DIR}/changelog "inkey (${PROJECT_VERSION}) unstable; urgency=medium

  * Package version ${PROJECT_VERSION}.

 -- ${INKEY_MAINTAINER}  ${today}
")
execute_process(COMMAND gzip -9nf ${PROJECT_BINARY_DIR}/changelog COMMAND_ERROR_IS_FATAL ANY)
install(FILES ${PROJECT_BINARY_DIR}/changelog.gz ${CMAKE_CURRENT_LIST_DIR}/copyright DESTINATION ${CMAKE_INSTALL_DOCDIR})

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT ${INKEY_MAINTAINER})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Sinclair BASIC interpreter with a ZX Spectrum screen")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "inkey runs BASIC from a text file, a tape or a snapshot, with the answers and
the timing of a real Spectrum. It also debugs programs, forwards and backwards,
and holds them to golden-output tests.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION interpreters)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "bash-completion, libfmt-dev, libpng-dev, libspectrum-dev, libzip-dev")
include(CPack)
