mincc_add_library(Syntax
  SOURCES
    Blocks.cpp
    BraceParser.cpp
    LexUnicode.cpp
    Lexer.cpp
    Parser.cpp
    Recovery.cpp
    Token.cpp
    Unicode.cpp
  DEPENDS Basic)
