inkey_tests(microsoft USES inkey::driver inkey::check)
