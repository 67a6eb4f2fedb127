inkey_library(syntax USES inkey::display inkey::number)
