inkey_library(session
  SOURCES
    input.cpp
    interrupt.cpp
    messages.cpp
    recordings.cpp
    run_program.cpp
    setup.cpp
    streams.cpp
    tapes.cpp
    unattended.cpp
  USES inkey::runtime inkey::sound)
