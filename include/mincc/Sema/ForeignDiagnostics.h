// Sema's diagnostics for calls of C.
#pragma once

#include "mincc/AST/Decl.h"
#include "mincc/Basic/Diagnostic.h"

namespace mincc::diag {

MINCC_ERROR(AddressType, "a variable of type {0} cannot be passed as {1}", const Type *,
            const Type *);
MINCC_NOTE(ElementsNeedCType,
           "the array is passed to C without conversion, so its element type must be {0}",
           const Type *);

MINCC_NOTE(NativeNotStatic, "only a 'static' native method can call a C function");
MINCC_NOTE(
    NativeWithoutImport,
    "native method {0} requires a C function of that name; import its header with '--import-c'",
    Identifier);
MINCC_NOTE(
    NativeNotImported,
    "native method {0} requires a C function of that name, and no imported header declares one",
    Identifier);
MINCC_ERROR(NativeWithBody, "native method {0} cannot have a body", Identifier);
MINCC_ERROR(NativeParameterCount,
            "wrong number of parameters for the C function {0}: expected {1}, found {2}",
            Identifier, int64_t, int64_t);
MINCC_ERROR(NativeParameterType, "a parameter of type {0} cannot be passed to C as {1}",
            const Type *, const Type *);
MINCC_ERROR(NativeResultType, "the C function returns {0}, which cannot be converted to {1}",
            const Type *, const Type *);

} // namespace mincc::diag
