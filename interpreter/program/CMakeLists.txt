inkey_library(program USES inkey::tape)
