inkey_library(session
  SOURCES
    consoles.cpp
    fingers.cpp
    input.cpp
    interrupt.cpp
    live.cpp
    live_keys.cpp
    messages.cpp
    pacer.cpp
    recordings.cpp
    run_program.cpp
    setup.cpp
    slice.cpp
    streams.cpp
    tapes.cpp
    unattended.cpp
  USES inkey::runtime inkey::sound inkey::terminal inkey::window)
