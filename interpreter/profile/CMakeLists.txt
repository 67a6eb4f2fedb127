inkey_library(profile USES inkey::session)
