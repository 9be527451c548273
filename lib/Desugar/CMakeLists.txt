mincc_add_library(Desugar
  SOURCES
    Assert.cpp
    Concatenation.cpp
    CoreBuilder.cpp
    Desugarer.cpp
    ForEach.cpp
    MissingFields.cpp
    Pattern.cpp
    Resources.cpp
    Switch.cpp
  DEPENDS AST)
