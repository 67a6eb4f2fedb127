inkey_library(terminal USES inkey::display)
