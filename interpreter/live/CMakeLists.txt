inkey_library(live USES inkey::convert inkey::driver inkey::sound)
