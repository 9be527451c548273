// Try-with-resources (JLS 14.20.3.1). Each resource is nested in the `body` of the previous one.
//
//   try (R r = value) body   =>   { R r = value;
//                                   Throwable primary = null;
//                                   try body
//                                   catch (Throwable caught) { primary = caught; throw caught; }
//                                   finally {
//                                     if (primary == null) { if (r == null) {} else r.close(); }
//                                     else closeAfterException(r, primary);
//                                   } }
#include "Desugarer.h"

namespace mincc::desugar {

const Stmt *Desugarer::lowerResource(const Resource &Opened, const Stmt *Body,
                                     FunctionDecl *CloseAfterException) {
  SourceRange Range = Opened.AsCloseable->Range;
  const Type *Throwable = CloseAfterException->Parameters.back()->Type;
  SmallVector<const Stmt *, 3> Block{rewrite(Opened.Declaration)};
  const LoadExpr *Primary =
      Builder.materializeTemporary(AST.makeExpr<NullExpr>(Range, Throwable), Block);

  VarDecl *Caught = Builder.createTemporary(Throwable);
  const Expr *Exception = Builder.createLoad(Caught, Range);
  const Stmt *Rethrow = Builder.createBlock(
      {Builder.createStore(Primary->Place, Exception), Builder.createStmt<ThrowStmt>(Exception)});

  const Expr *IsNull =
      Builder.createIsNull(Builder.createLoad(Opened.Declaration->Variable, Range));
  const Stmt *Close = Builder.createStmt<IfStmt>(IsNull, Builder.createBlock({}),
                                                 Builder.createStmt<ExprStmt>(Opened.Close));
  const Stmt *CloseAndSuppress = Builder.createStmt<ExprStmt>(
      Builder.createCall(CloseAfterException, nullptr, {Opened.AsCloseable, Primary}, Range));
  const Stmt *Finally =
      Builder.createStmt<IfStmt>(Builder.createIsNull(Primary), Close, CloseAndSuppress);

  Block.push_back(Builder.createStmt<TryStmt>(Body, Builder.createCatch(Caught, Rethrow), Finally));
  NodeMap.insert(&Opened, Block.back());
  return Builder.createBlock(Block);
}

const Stmt *Desugarer::lower(const TryWithResourcesStmt *S) {
  const Stmt *Body = rewrite(S->Body);
  for (const Resource &Opened : llvm::reverse(S->Resources))
    Body = lowerResource(Opened, Body, S->CloseAfterException);
  return Builder.createBlock(Body, S->Range);
}

} // namespace mincc::desugar
