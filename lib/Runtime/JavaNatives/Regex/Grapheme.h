// Extended grapheme clusters, which \X matches.
#pragma once

#include "../Text.h"

namespace mincc::java::regex {

/// The end of the cluster that begins at \p Start, which must be less than the length of \p Input.
int findGraphemeEnd(Text Input, int Start);

} // namespace mincc::java::regex
