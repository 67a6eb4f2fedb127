find_package(Threads REQUIRED)

inkey_library(golden
  SOURCES
    coverage.cpp
    coverage_report.cpp
    difference.cpp
    difference_image.cpp
    discovery.cpp
    expressions.cpp
    golden_reader.cpp
    golden_writer.cpp
    judge.cpp
    junit.cpp
    key_names.cpp
    performance.cpp
    player.cpp
    recorder.cpp
    recording.cpp
    script_parser.cpp
    snapshot.cpp
    suite.cpp
    test_font.cpp
    words.cpp
  USES inkey::session Threads::Threads)
