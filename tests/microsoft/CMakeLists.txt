inkey_tests(microsoft SOURCES teletype_test.cpp language_test.cpp recorded_test.cpp USES inkey::session)
