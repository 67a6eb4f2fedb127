find_package(Threads REQUIRED)
pkg_check_modules(libedit REQUIRED IMPORTED_TARGET libedit)
inkey_library(native USES inkey::debug inkey::golden inkey::live inkey::profile inkey::system inkey::terminal
                        inkey::window PkgConfig::libedit Threads::Threads)
# libedit's header defines macros with common names.
set_source_files_properties(debugging/line_reader.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
