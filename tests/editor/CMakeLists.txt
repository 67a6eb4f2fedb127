inkey_tests(editor USES inkey::editor inkey::golden inkey::system)
