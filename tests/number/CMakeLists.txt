inkey_tests(number USES inkey::number)
