# Each archive holds what a release shipped, frozen by `git archive`: its programs, its scripts and goldens, and its
# embedding example. They stand for what users have stored, so they are never changed.
file(GLOB releases CONFIGURE_DEPENDS *.tar.gz)
foreach(archive IN LISTS releases)
  get_filename_component(release ${archive} NAME_WE)
  file(ARCHIVE_EXTRACT INPUT ${archive} DESTINATION ${release})
  add_test(NAME release.${release} COMMAND inkey test tests examples/testing
           WORKING_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/${release})
endforeach()
