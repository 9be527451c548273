mincc_add_library(Layout SOURCES Dispatch.cpp Layout.cpp DEPENDS AST)
