inkey_tests(source USES inkey::convert inkey::system)
