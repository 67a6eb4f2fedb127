inkey_library(check USES inkey::source inkey::runtime)
