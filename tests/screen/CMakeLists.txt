inkey_tests(screen USES inkey::display inkey::sound inkey::terminal)
