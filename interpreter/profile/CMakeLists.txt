inkey_library(profile USES inkey::runtime)
