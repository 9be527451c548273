mincc_add_library(Optimizer
  SOURCES
    AccessTableAnalysis.cpp
    Checks/InvariantLoads.cpp
    Checks/LoopCheckHoisting.cpp
    Checks/LoopGuard.cpp
    Checks/Speculation.cpp
    Conditions.cpp
    GC/EarlyComparisons.cpp
    GC/HeapToStack.cpp
    GC/InlineAllocation.cpp
    GC/KeepAlive.cpp
    GC/PrepareLowering.cpp
    GC/Safepoints.cpp
    GC/WriteBarriers.cpp
    PassRunner.cpp
    Pipeline.cpp
    Scalar/ColdCode.cpp
    Scalar/LargeSwitches.cpp
    Scalar/RecursiveInlining.cpp
    Scalar/SizeLimits.cpp
    Scalar/StaticCallCounts.cpp
    Threads/Polls.cpp
    Threads/SharedAccesses.cpp
  DEPENDS IRSupport
  LLVM_COMPONENTS Analysis Core Passes TransformUtils)

# GCC reports a false positive in LLVM's OuterAnalysisManagerProxy::getCachedResult.
set_property(SOURCE AccessTableAnalysis.cpp GC/Safepoints.cpp
  PROPERTY COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
