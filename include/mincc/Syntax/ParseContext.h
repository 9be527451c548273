// The state that the lexers and parsers of one compilation share. A compilation has one language.
#pragma once

#include "mincc/Basic/Arena.h"
#include "mincc/Basic/Diagnostic.h"

namespace mincc::syntax {

struct ParseContext {
  SourceManager &Sources;
  IdentifierTable &Names;
  Arena &Nodes;
  DiagnosticEngine &Diags;
  /// Disables error recovery: like a generated parser, stop at the first token that cannot continue
  /// the program. A course format requires this.
  bool StopsAtFirstError = false;
};

} // namespace mincc::syntax
