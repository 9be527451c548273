// Selects the location for a crash report, preferring user files to the library.
#include "mincc/Basic/CrashLocationScope.h"

namespace mincc {

SourceLoc CrashLocationScope::find(const SourceManager &Sources) {
  SourceLoc LibraryLoc;
  for (const CrashLocationScope *Scope = Innermost; Scope; Scope = Scope->Outer) {
    if (Scope->Loc.isValid() && Sources.getFile(Scope->Loc).getOrigin() == SourceOrigin::User)
      return Scope->Loc;
    if (!LibraryLoc.isValid())
      LibraryLoc = Scope->Loc;
  }
  return LibraryLoc;
}

} // namespace mincc
