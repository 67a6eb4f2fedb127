inkey_tests(shrink USES inkey::shrink inkey::driver)

inkey_command_test(shrink.command command_test.py)
