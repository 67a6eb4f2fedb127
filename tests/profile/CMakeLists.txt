inkey_tests(profile SOURCES profile_test.cpp USES inkey::profile)
