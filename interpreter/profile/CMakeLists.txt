inkey_library(profile
  SOURCES
    callgrind.cpp
    profile_program.cpp
    profiler.cpp
    routine_names.cpp
    tables.cpp
  USES inkey::session)
