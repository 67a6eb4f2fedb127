inkey_library(source USES inkey::tape)
