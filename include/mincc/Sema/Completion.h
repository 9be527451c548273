// Code completion for an editor. The editor inserts an undeclared placeholder identifier at the
// cursor. When lookup of the placeholder fails, the checker lists the declarations visible there.
#pragma once

#include "mincc/AST/Decl.h"

#include "llvm/ADT/SetVector.h"

namespace mincc {

enum class CompletionKind : uint8_t {
  None,  ///< The checker did not look up the placeholder.
  Name,  ///< An unqualified name.
  Member ///< A name after `.` or `::`.
};

struct CompletionRequest {
  StringRef Placeholder;
  CompletionKind Kind = CompletionKind::None;
  /// The result. The type or signature of each declaration is complete.
  llvm::SetVector<const Decl *> Candidates;
};

} // namespace mincc
