# The page is assembled here and embedded in the executable, so that mincc needs no template file.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS
  Page/explorer.html Page/explorer.css Page/diagrams.js Page/explorer.js)
file(READ Page/explorer.html Html)
file(READ Page/explorer.css Style)
file(READ Page/diagrams.js Diagrams)
file(READ Page/explorer.js Script)
string(REPLACE "/*STYLE*/" "${Style}" Html "${Html}")
string(REPLACE "/*SCRIPT*/" "${Diagrams}${Script}" Html "${Html}")
file(CONFIGURE OUTPUT Page.inc CONTENT "R\"page(@Html@)page\"" @ONLY)

mincc_add_library(Inspect
  SOURCES
    Code.cpp
    Frames.cpp
    Inspect.cpp
    Listing.cpp
    Lowering.cpp
    Memory.cpp
    MemoryText.cpp
    Page.cpp
    Symbols.cpp
    SyntaxTree.cpp
    Tokens.cpp
    TypedTree.cpp
  DEPENDS Backend CodeGen Frontend
  LLVM_COMPONENTS Core CodeGen)
target_include_directories(minccInspect SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
