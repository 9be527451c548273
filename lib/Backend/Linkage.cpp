// Promotes internal linkage to external linkage with hidden visibility.
#include "Linkage.h"

#include "llvm/IR/GlobalValue.h"

using namespace llvm;

namespace mincc::backend {

// The suffix avoids a clash with the C library's symbols, such as that of a user's `write`. No
// name in C has a dot.
StringRef externalizeSymbol(GlobalValue &Global) {
  if (Global.hasLocalLinkage()) {
    if (!Global.getName().contains('.'))
      Global.setName(Global.getName().str() + ".local");
    Global.setLinkage(GlobalValue::ExternalLinkage);
    Global.setVisibility(GlobalValue::HiddenVisibility);
  }
  return GlobalValue::dropLLVMManglingEscape(Global.getName());
}

} // namespace mincc::backend
