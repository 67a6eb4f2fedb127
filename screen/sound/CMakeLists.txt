inkey_library(sound SOURCES synthesiser.cpp tone_queue.cpp wav.cpp USES inkey::display)
