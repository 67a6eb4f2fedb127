inkey_tests(live USES inkey::native)
