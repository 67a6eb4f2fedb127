pkg_check_modules(libedit REQUIRED IMPORTED_TARGET libedit)
inkey_library(debug USES inkey::session PkgConfig::libedit)
set_source_files_properties(prompt/line_reader.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
