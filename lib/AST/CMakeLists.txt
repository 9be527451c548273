mincc_add_library(AST
  SOURCES
    Context.cpp
    Decl.cpp
    Type.cpp
    TypePrinter.cpp
    Walk.cpp
  DEPENDS Basic)
