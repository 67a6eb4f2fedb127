inkey_library(convert USES inkey::source)
