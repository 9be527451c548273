// Records source lines for run-time diagnostics, in two forms: the global line number that a failed
// check passes to the runtime, and the debug locations from which stack traces are built.
#pragma once

#include "mincc/AST/Decl.h"
#include "mincc/Runtime/ABI.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/IR/DIBuilder.h"

#include <optional>

namespace mincc::codegen {

class DebugInfo;

class LineTable {
public:
  /// Debug locations are emitted for every function if \p ReportUncaught, the handler for uncaught
  /// exceptions, is not null, and otherwise for those that \p ForDebugger describes.
  LineTable(llvm::Module &Output, const SourceManager &Sources, const FunctionDecl *ReportUncaught,
            DebugInfo *ForDebugger);

  abi::GlobalLineNumber getGlobalLineNumber(SourceLoc Loc);
  /// Returns the files that have been numbered, each with the global number of its last line.
  auto getFiles() const { return LastLines.getArrayRef(); }

  /// Attaches a DISubprogram to \p F, which holds its name in stack traces.
  void describe(llvm::Function *F, const FunctionDecl *Source);
  /// Like describe, for a helper that stack traces omit.
  void describeAsHidden(llvm::Function *F);
  llvm::DebugLoc getDebugLoc(const llvm::Function *F, SourceLoc Loc) const;

  void finish();

private:
  unsigned getLine(SourceLoc Loc) const;
  /// \p Source is null for a helper, and \p Name is empty if stack traces omit \p F.
  void attachSubprogram(llvm::Function *F, const FunctionDecl *Source, StringRef Name,
                        SourceLoc Loc);

  bool isOmittedFromTraces(const FunctionDecl *Function) const;

  const SourceManager &Sources;
  const FunctionDecl *ReportUncaught;
  DebugInfo *ForDebugger;
  llvm::MapVector<const SourceFile *, abi::GlobalLineNumber> LastLines;
  std::optional<llvm::DIBuilder> Debug;
  llvm::DIFile *NoFile = nullptr;
};

} // namespace mincc::codegen
