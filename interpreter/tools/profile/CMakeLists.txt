inkey_library(profile USES inkey::debug)
