// The views of `--dump`.
#pragma once

#include <cstdint>

namespace mincc::inspect {

enum class View : uint8_t { Tokens, Syntax, TypedTree, Symbols, Layouts };

} // namespace mincc::inspect
