inkey_library(syntax
  SOURCES
    expression_parser.cpp
    item_parser.cpp
    keyword.cpp
    lexer.cpp
    nesting.cpp
    parser.cpp
    program.cpp
    statement_parser.cpp
  USES inkey::number)
