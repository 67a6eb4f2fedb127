inkey_library(sound USES inkey::display)
