inkey_library(page USES inkey::convert inkey::driver)
