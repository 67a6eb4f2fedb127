inkey_library(syntax
  SOURCES
    escapes.cpp
    expression_parser.cpp
    item_parser.cpp
    keyword.cpp
    lexer.cpp
    listing.cpp
    nesting.cpp
    parser.cpp
    program.cpp
    spelling.cpp
    statement_parser.cpp
    tokeniser.cpp
  USES inkey::display inkey::number)
