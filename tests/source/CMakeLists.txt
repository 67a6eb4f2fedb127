inkey_tests(source
  SOURCES conventions_test.cpp convert_test.cpp diagnostic_test.cpp files_test.cpp layout_test.cpp tape_test.cpp
  USES inkey::convert inkey::system)
