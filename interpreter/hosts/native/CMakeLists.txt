find_package(GIF 5.1 REQUIRED)
find_package(Threads REQUIRED)
inkey_library(native USES inkey::debug inkey::explore inkey::live inkey::profile inkey::system inkey::terminal
                        inkey::window GIF::GIF Threads::Threads)
if(NOT WIN32)
  pkg_check_modules(libedit REQUIRED IMPORTED_TARGET libedit)
  target_link_libraries(inkey_native PUBLIC PkgConfig::libedit)
  # libedit's header defines macros with common names.
  set_source_files_properties(debugging/posix/line_editing.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()
