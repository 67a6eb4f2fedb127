inkey_library(profile USES inkey::driver)
