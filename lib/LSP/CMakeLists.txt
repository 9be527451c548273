mincc_add_library(LSP
  SOURCES
    Analysis.cpp
    Capabilities.cpp
    Completion.cpp
    Connection.cpp
    DeclKinds.cpp
    Diagnostics.cpp
    DocumentSymbols.cpp
    Hover.cpp
    PositionMap.cpp
    ProgramFiles.cpp
    References.cpp
    Rename.cpp
    SemanticTokens.cpp
    Server.cpp
    SyntaxQueries.cpp
    Workspace.cpp
  DEPENDS Frontend Layout
  LLVM_COMPONENTS SupportLSP)
set_property(SOURCE Server.cpp PROPERTY COMPILE_DEFINITIONS MINCC_VERSION="${PROJECT_VERSION}")
