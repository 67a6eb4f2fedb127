inkey_command_test(tutorial tutorial_test.py)
