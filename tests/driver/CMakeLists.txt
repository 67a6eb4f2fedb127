inkey_tests(driver USES inkey::driver inkey::system)
