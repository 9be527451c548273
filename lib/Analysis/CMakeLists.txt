mincc_add_library(Analysis
  SOURCES
    ArrayAllocations.cpp
    CallChains.cpp
    ClassInitialization.cpp
    Devirtualization.cpp
    EagerInitialization.cpp
    InitializationEscape.cpp
    Reachability.cpp
    SideEffects.cpp
    TypeFlow.cpp
  DEPENDS AST Layout)
