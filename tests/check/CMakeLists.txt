inkey_tests(check SOURCES check_test.cpp flow_test.cpp names_test.cpp rom_faults_test.cpp USES inkey::check inkey::convert inkey::system)
