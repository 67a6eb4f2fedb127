inkey_library(debug
  SOURCES
    debugger.cpp
    edits.cpp
    history.cpp
    inspect.cpp
    lookout.cpp
    question.cpp
    quick_test.cpp
    search.cpp
    system_names.cpp
    timeline.cpp
    traps.cpp
    trigger.cpp
    values.cpp
    viewer.cpp watch.cpp
  USES inkey::session)

add_subdirectory(prompt)
