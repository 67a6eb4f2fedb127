inkey_tests(live USES inkey::live)
