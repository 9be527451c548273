mincc_add_library(Basic
  SOURCES
    Diagnostic.cpp
    Modifiers.cpp
    Process.cpp
    Source.cpp
    CrashLocationScope.cpp)
