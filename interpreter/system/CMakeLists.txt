inkey_library(system USES inkey::source)
