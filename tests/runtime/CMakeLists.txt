inkey_tests(runtime
  SOURCES devices_test.cpp limits_test.cpp machine_test.cpp memory_test.cpp operators_test.cpp reports_test.cpp tape_test.cpp
  USES inkey::session)
