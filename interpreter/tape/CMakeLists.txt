inkey_library(tape USES inkey::syntax)
