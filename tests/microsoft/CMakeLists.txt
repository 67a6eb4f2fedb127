inkey_tests(microsoft SOURCES flow_test.cpp language_test.cpp recorded_test.cpp USES inkey::session)
