// Throws an exception from compiled code or from the runtime.
#pragma once

#include "mincc/Runtime/ABI.h"

extern "C" [[noreturn]] void mincc_throw(mincc::abi::Object *Exception);
