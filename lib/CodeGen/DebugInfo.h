// Emits the module-level DWARF for `-g`: the compile unit, files, subprograms and global variables.
// DebugFrame.h emits the debug information within each function.
#pragma once

#include "DebugTypes.h"

#include "llvm/ADT/DenseSet.h"

namespace mincc::codegen {

class DebugInfo {
public:
  DebugInfo(ModuleEmitter &M, const SourceManager &Sources);

  /// Returns true if \p Function, or a helper if that is null, gets debug information. Debuggers
  /// step over the others. When optimising all do, since user code may be inlined into any.
  bool hasDebugInfo(const FunctionDecl *Function) const;
  /// \p Source is null for a helper. \p NameInTrace is empty if stack traces omit \p F.
  void describe(llvm::Function *F, const FunctionDecl *Source, StringRef NameInTrace);
  void describe(llvm::GlobalVariable *Global, const VarDecl *Source);

  /// Call this when \p Slot has been moved out of the entry block and so has no fixed frame offset.
  /// Its variable is then located through a new slot that holds its address.
  void relocateMovedSlot(llvm::AllocaInst *Slot);

  /// Returns true if another global has the same name. A debugger cannot distinguish such globals,
  /// so each is described as a local of the functions in its scope.
  bool sharesName(const VarDecl *Global) const { return SharedNames.contains(Global->Name); }
  llvm::DIFile *getFile(SourceLoc Loc);
  /// Returns line and column 0 if \p Loc is invalid.
  LineAndColumn getLineAndColumn(SourceLoc Loc) const;

  void finish();

  /// A variable and the source range of its scope.
  struct Visibility {
    const VarDecl *Variable;
    SourceRange Range;
  };
  /// For each routine, the variables that its nested routines may refer to, in source order.
  llvm::DenseMap<const FunctionDecl *, std::vector<Visibility>> OuterVariables;
  llvm::DIBuilder Builder;
  DebugTypes Types;

private:
  ModuleEmitter &M;
  const SourceManager &Sources;
  llvm::DICompileUnit *Unit = nullptr;
  llvm::DenseMap<const SourceFile *, llvm::DIFile *> Files;
  llvm::DenseSet<Identifier> SharedNames;
};

/// Returns the location of \p Function's name, or that of its class's name if it is implicit.
inline SourceLoc getFunctionLoc(const FunctionDecl *Function) {
  return (Function->Range.isValid() || !Function->Class ? Function->Range : Function->Class->Range)
      .Begin;
}

} // namespace mincc::codegen
