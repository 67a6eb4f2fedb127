inkey_tests(check USES inkey::check inkey::convert inkey::system)
