// Looks a symbol up in Natives.def.
#include "mincc/IRSupport/NativeEffects.h"

#include "llvm/ADT/STLExtras.h"

namespace mincc {

NativeEffects getNativeEffects(StringRef Symbol) {
  // The library binds only arithmetic intrinsics, and LLVM supplies their attributes.
  if (Symbol.starts_with("llvm."))
    return NativeEffects::Pure;
  static constexpr std::pair<llvm::StringLiteral, NativeEffects> Natives[] = {
#define NATIVE(Name, Effects) {#Name, NativeEffects::Effects},
#include "mincc/IRSupport/Natives.def"
  };
  const auto *Entry = llvm::find_if(Natives, [&](auto &Native) { return Native.first == Symbol; });
  return Entry == std::end(Natives) ? NativeEffects::Unknown : Entry->second;
}

} // namespace mincc
