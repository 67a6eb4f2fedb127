inkey_library(convert USES inkey::program inkey::source)
