// The `%t` conversions of a `long`.
#pragma once

#include "Text.h"

namespace mincc::java {

/// Writes a field of an instant, in English and the system's time zone. Returns false if it cannot.
bool writeTime(int32_t Field, int64_t Milliseconds, TextWriter &Out);

} // namespace mincc::java
