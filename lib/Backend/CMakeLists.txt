mincc_add_library(Backend
  SOURCES
    Backend.cpp
    Baseline/Assembler.cpp
    Baseline/Calls.cpp
    Baseline/Frame.cpp
    Baseline/ObjectWriter.cpp
    Baseline/Operations.cpp
    Baseline/Translator.cpp
    CLibrary.cpp
    Files.cpp
    LegalizeFrameOffsets.cpp
    Linkage.cpp
    Linker.cpp
    MachineCode.cpp
    Partition.cpp
    StackMaps/FrameLiveness.cpp
    StackMaps/SlotLiveness.cpp
    StackMaps/StackMapPrinter.cpp
    StackMaps/StackMapTable.cpp
    Target.cpp
    TraceTable.cpp
  DEPENDS Basic Optimizer
  LLVM_COMPONENTS AsmPrinter BitReader BitWriter CodeGen Core MC X86AsmParser X86CodeGen)
target_link_libraries(minccBackend PRIVATE lldELF minccClang)
