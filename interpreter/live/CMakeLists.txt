inkey_library(live USES inkey::driver inkey::sound)
