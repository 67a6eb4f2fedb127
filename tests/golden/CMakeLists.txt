inkey_tests(golden USES inkey::golden)

inkey_command_test(golden.command command_test.py)
if(INKEY_WINDOW)
  inkey_command_test(golden.window window_test.py)
  set_tests_properties(golden.window PROPERTIES SKIP_RETURN_CODE 77)
endif()
