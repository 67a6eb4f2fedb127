inkey_tests(spectrum128 USES inkey::check inkey::driver inkey::sound)
