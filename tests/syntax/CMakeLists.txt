inkey_tests(syntax USES inkey::syntax)
