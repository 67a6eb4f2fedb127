inkey_tests(profile USES inkey::profile inkey::driver)
