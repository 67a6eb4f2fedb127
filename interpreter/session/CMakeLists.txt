inkey_library(session USES inkey::runtime inkey::system inkey::sound inkey::terminal inkey::window)
