inkey_tests(runtime USES inkey::driver)
