inkey_library(session
  SOURCES
    attended.cpp
    consoles.cpp describe.cpp
    file_watch.cpp
    fingers.cpp
    input.cpp
    interrupt.cpp
    job.cpp
    key_stream.cpp
    live.cpp
    live_keys.cpp
    messages.cpp
    pacer.cpp
    plain.cpp
    prompt.cpp
    recordings.cpp
    run_program.cpp
    setup.cpp
    slice.cpp
    streams.cpp
    tapes.cpp
    typed_line.cpp
    unattended.cpp
  USES inkey::runtime inkey::sound inkey::terminal inkey::window)
