// The collector's view of the monitors.
#pragma once

#include "mincc/Runtime/ABI.h"

#include <span>

namespace mincc::runtime {

/// Returns the objects whose monitors are owned, which may be static or on a stack. Requires that
/// the calling thread has stopped the world. The result is valid until the next call.
std::span<abi::Object *const> findLockedObjects();

} // namespace mincc::runtime
