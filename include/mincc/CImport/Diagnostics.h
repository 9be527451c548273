// Diagnostics for C: those forwarded from Clang, and declarations that cannot be imported.
#pragma once

#include "mincc/Basic/Diagnostic.h"

namespace mincc::diag {

MINCC_ERROR(ErrorInC, "{0}", StringRef);
MINCC_WARNING(WarningInC, "c", "{0}", StringRef);
MINCC_NOTE(NoteInC, "{0}", StringRef);
MINCC_ERROR(DefinedTwiceInC, "'{0}' is defined both in '{1}' and in '{2}'", StringRef, StringRef,
            StringRef);
MINCC_WARNING(TypesDifferInC, "c", "conflicting types for function '{0}' in '{1}' and '{2}'",
              StringRef, StringRef, StringRef);
MINCC_ERROR(MainInC, "'{0}' defines 'main', but the program has its own entry point", StringRef);

// Each of these takes the name that is used, and the unsupported C type, if any.
MINCC_ERROR(VariadicInC, "cannot use {0}: the C function takes a variable number of arguments",
            Identifier, StringRef);
MINCC_ERROR(ReturnsTwiceInC, "cannot use {0}: the C function can return more than once", Identifier,
            StringRef);
MINCC_ERROR(MacroWithParameters,
            "cannot use {0}: it is a function-like macro; wrap it in a 'static inline' function",
            Identifier, StringRef);
MINCC_ERROR(MacroNotAValue, "cannot use {0}: the macro does not expand to a value", Identifier,
            StringRef);
MINCC_ERROR(BitField, "cannot use {0}: it is a bit-field, which only C code can access", Identifier,
            StringRef);
MINCC_ERROR(MisalignedMember,
            "cannot use {0}: this '{1}' is a misaligned member of a packed struct", Identifier,
            StringRef);
MINCC_ERROR(UnsupportedCType, "cannot use {0}: mincc does not support the C type '{1}'", Identifier,
            StringRef);
MINCC_ERROR(IncompleteCType,
            "cannot use {0}: '{1}' is an incomplete type, which can be used only through a pointer",
            Identifier, StringRef);
MINCC_ERROR(OverAlignedCType, "cannot use {0}: '{1}' is over-aligned for a heap object", Identifier,
            StringRef);

} // namespace mincc::diag
