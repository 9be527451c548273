// The driver's warnings. Its errors are usage errors; see UsageError.h.
#pragma once

#include "mincc/Basic/Diagnostic.h"

namespace mincc::diag {

MINCC_WARNING(ResourceLinkSkipped, "resource-link",
              "the symbolic link '{0}' is not embedded, because its target is not in the same "
              "resource directory",
              StringRef);

} // namespace mincc::diag
