inkey_library(check
  SOURCES
    check.cpp
    constants.cpp
    flow.cpp
    jumps.cpp
    names.cpp
    outline.cpp
    reach.cpp
    rom_faults.cpp
    sizes.cpp
  USES inkey::source)
