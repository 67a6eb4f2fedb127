inkey_library(golden USES inkey::driver)
