// Desugaring: rewrites the sugar nodes of a checked function (AST/Sugar.h) as core nodes. It
// corresponds to javac's Lower and TransPatterns. See docs/desugar.md.
#pragma once

#include "mincc/AST/Context.h"

namespace mincc {

/// The source language's types of the conditions and indices that the rewrites create.
struct DesugarTypes {
  const Type *Boolean;
  const Type *Integer;
};

/// Maps the nodes of a checked body to their counterparts in the desugared body, so that data
/// computed on the first can be attached to the second. The counterpart of a Resource is the
/// TryStmt that closes it, and that of a YieldStmt is its BreakStmt.
class DesugaredNodeMap {
public:
  void insert(const void *Checked, const void *Core) { Counterparts[Checked] = Core; }
  /// Returns the counterpart of \p Checked, which is \p Checked itself if both bodies share it.
  const void *lookup(const void *Checked) const { return Counterparts.lookup_or(Checked, Checked); }

private:
  llvm::DenseMap<const void *, const void *> Counterparts;
};

/// Returns the static function, without parameters or result, that fails in place of an access to
/// a missing field.
using FieldStubFn = llvm::function_ref<FunctionDecl *(const ValueDecl *Field)>;

/// Replaces the Body of \p Function, which has no errors, by one of core nodes only. The checked
/// body is not modified, and remains available from FunctionDecl::getCheckedBody.
DesugaredNodeMap desugarFunction(ASTContext &AST, DesugarTypes Types, FunctionDecl *Function,
                                 FieldStubFn GetFieldStub);

} // namespace mincc
