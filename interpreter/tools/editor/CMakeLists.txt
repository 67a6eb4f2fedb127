inkey_library(editor USES inkey::check inkey::convert inkey::debug)
