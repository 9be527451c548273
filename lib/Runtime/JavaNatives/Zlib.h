// Declares zlib's functions, and links its archive into each program that uses the including file.
#pragma once

#include <zlib.h>

// An ELF dependent library (section type SHT_LLVM_DEPENDENT_LIBRARIES), which GCC has no pragma
// for. lld opens libmincc-z.a only if it extracts this object file, so other links are no slower.
asm(R"(.pushsection .deplibs, "MS", @0x6fff4c04, 1
       .asciz "mincc-z"
       .popsection)");
