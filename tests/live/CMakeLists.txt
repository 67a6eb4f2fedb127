inkey_tests(live USES inkey::live inkey::system)
