inkey_library(number)
