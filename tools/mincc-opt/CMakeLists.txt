# A development tool, which is not installed.
mincc_add_executable(mincc-opt SOURCES mincc-opt.cpp DEPENDS Backend Optimizer
  LLVM_COMPONENTS Core IRReader)
