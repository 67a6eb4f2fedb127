pkg_check_modules(LIBSPECTRUM REQUIRED libspectrum)
inkey_library(source
  SOURCES
    convert.cpp
    diagnostic.cpp
    dialect.cpp
    directives.cpp
    encoding.cpp
    escape_style.cpp
    files.cpp
    jumps.cpp
    layout.cpp
    load.cpp
    numbering.cpp
    renumber.cpp
    reporter.cpp
    row.cpp
    saved_variable.cpp
    source_map.cpp
    tape.cpp
    tape_file.cpp
    tape_folder.cpp
    tape_program.cpp
    text_reader.cpp
    text_writer.cpp
    variable_text.cpp
    wrapping.cpp
  USES inkey::syntax)
target_include_directories(inkey_source SYSTEM PRIVATE ${LIBSPECTRUM_INCLUDE_DIRS})
target_link_libraries(inkey_source PRIVATE ${LIBSPECTRUM_LINK_LIBRARIES})
