pkg_check_modules(libedit REQUIRED IMPORTED_TARGET libedit)

inkey_library(debug_prompt
  SOURCES
    arguments.cpp
    commands.cpp
    debug_program.cpp
    looking.cpp
    points.cpp
    prompt.cpp
    stage.cpp
    views.cpp
    line_reader.cpp
  USES inkey::debug inkey::terminal PkgConfig::libedit)
# libedit's header defines macros with common names.
set_source_files_properties(line_reader.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
