// Records the source location being processed, for crash reports (compare Clang's
// PrettyStackTraceLoc).
#pragma once

#include "mincc/Basic/Source.h"

#include <utility>

namespace mincc {

/// Pushes a location for the lifetime of this object. It holds a reference, so it sees updates.
class CrashLocationScope {
public:
  explicit CrashLocationScope(const SourceLoc &Loc)
      : Loc(Loc), Outer(std::exchange(Innermost, this)) {}
  explicit CrashLocationScope(SourceLoc &&) = delete;
  CrashLocationScope(const CrashLocationScope &) = delete;
  CrashLocationScope &operator=(const CrashLocationScope &) = delete;
  ~CrashLocationScope() { Innermost = Outer; }

  /// Returns this thread's innermost location in a user file, or else in a library file. The result
  /// may be invalid.
  static SourceLoc find(const SourceManager &Sources);

private:
  static constinit inline thread_local const CrashLocationScope *Innermost = nullptr;
  const SourceLoc &Loc;
  const CrashLocationScope *Outer;
};

} // namespace mincc
