inkey_tests(screen SOURCES controls_test.cpp display_test.cpp input_decoder_test.cpp sound_test.cpp terminal_test.cpp
                           speaker_test.cpp tty_test.cpp
            USES inkey::display inkey::sound inkey::terminal inkey::window)
