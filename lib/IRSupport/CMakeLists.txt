mincc_add_library(IRSupport
  SOURCES
    AccessTable.cpp
    Allocation.cpp
    Checks.cpp
    NativeEffects.cpp
    ObjectHeader.cpp
    RuntimeSymbols.cpp
  LLVM_COMPONENTS Core)
