inkey_library(driver USES inkey::runtime inkey::source)
