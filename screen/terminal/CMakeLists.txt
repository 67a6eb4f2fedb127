inkey_library(terminal SOURCES ansi.cpp frame.cpp input_decoder.cpp terminal.cpp tile.cpp tty.cpp USES inkey::display)
