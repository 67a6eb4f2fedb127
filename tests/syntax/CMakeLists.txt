inkey_tests(syntax SOURCES escapes_test.cpp listing_test.cpp parser_test.cpp tokeniser_test.cpp USES inkey::syntax)
