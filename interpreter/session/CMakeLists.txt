inkey_library(session USES inkey::runtime inkey::sound inkey::terminal inkey::window)
