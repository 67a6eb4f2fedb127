inkey_tests(number SOURCES edges_test.cpp shortcuts_test.cpp tables_test.cpp USES inkey::number)
