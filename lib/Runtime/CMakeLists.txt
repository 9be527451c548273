mincc_add_runtime_sources(
  Core/Cgroups.cpp
  Core/FlushThread.cpp
  Core/Input.cpp
  Core/Limits.cpp
  Core/Output.cpp
  Core/Pages.cpp
  Core/ProcessorCount.cpp
  Core/ReadCharacters.cpp
  Core/ReadWords.cpp
  Core/Remainder.cpp
  Core/ServiceThread.cpp
  Core/Signals.cpp
  Core/Subtypes.cpp
  Core/SystemFile.cpp
  Core/WriteValues.cpp
  GC/BlockSpace.cpp
  GC/IdentityHashes.cpp
  GC/LargeObjectSpace.cpp
  GC/Settings.cpp
  GC/Statistics.cpp
  GC/Verifier.cpp
  Unwind/CallFrameInfo.cpp
  Unwind/FrameCursor.cpp)

mincc_add_thread_aware_runtime_sources(
  Core/Failure.cpp
  Core/Foreign.cpp
  Core/Process.cpp
  GC/Collector.cpp
  GC/Heap.cpp
  GC/Marker.cpp
  GC/RecursionBudget.cpp
  GC/StackRoots.cpp
  GC/WeakList.cpp
  Unwind/FrameRules.cpp
  Unwind/Throw.cpp
  Unwind/Trace.cpp)

mincc_add_threaded_runtime_sources(
  Threads/ClassInitialization.cpp
  Threads/Events.cpp
  Threads/Futex.cpp
  Threads/Identity.cpp
  Threads/Lifecycle.cpp
  Threads/Monitors.cpp
  Threads/Safepoint.cpp
  Threads/ShutdownSignals.cpp)

add_subdirectory(JavaNatives)

# Every program links these, and runs them rarely or caches their results.
set_source_files_properties(
  Core/Cgroups.cpp Core/Failure.cpp Core/Limits.cpp Core/Pages.cpp Core/Process.cpp Core/Signals.cpp
  Core/SystemFile.cpp GC/RecursionBudget.cpp GC/Settings.cpp GC/Statistics.cpp GC/Verifier.cpp
  JavaNatives/Names.cpp Unwind/CallFrameInfo.cpp PROPERTIES COMPILE_OPTIONS -Os)
