// Checks accesses to the fields of objects, and to the length of an array.
#include "FieldAccess.h"

#include "../Core/Build.h"
#include "../Core/Expression.h"
#include "../Core/Lookup.h"
#include "../Core/Place.h"
#include "../Core/TypoCorrection.h"
#include "../Java/Java.h"
#include "Access.h"
#include "MemberLookup.h"
#include "Members.h"
#include "This.h"
#include "Unresolved.h"

#include "mincc/Sema/ClassDiagnostics.h"

namespace mincc::sema {

void reportUnresolvedMember(Checker &C, const Type *Owner, const syntax::Name &Name,
                            const TypedDiagnosticKind<const Type *, Identifier> &Kind,
                            NameSpace Space) {
  if (!Name.Id || diagnoseUnresolvedMember(C, Owner, Name, Space))
    return;
  SmallVector<const Decl *> Members;
  if (isTypoCorrectionEnabled(C))
    for (ClassDecl *Class : getClassesOf(C, Owner))
      listMembers(C, Class, Members);
  llvm::erase_if(Members, [&](const Decl *D) {
    return isa<FunctionDecl>(D) != (Space == NameSpace::Function);
  });
  reportWithTypoCorrection(C, Name, Members, [&]() -> Diagnostic & {
    return C.report(Name.Range, Kind, Owner, Name.Id);
  });
}

static const Expr *useInstanceField(Checker &C, const Expr *Object, FieldDecl *Field,
                                    SourceRange Range, SourceLoc Loc) {
  completeField(C, Field);
  (void)java::getFieldConstant(C, Field); // Sets Field->Constant, which `load` reads.
  if (Object->isError() || Field->Type->isError())
    return C.error(Range);
  const Type *T = java::getMemberType(C, Object->Type, Field->Class, Field->Type);
  return C.AST.makeExpr<FieldExpr>(Range, T, Object, Field, Loc);
}

const Expr *useFieldByName(Checker &C, const syntax::Name &Name, const LookupResult &Found) {
  if (mayBeShadowedByUnresolved(C, Found))
    return C.error(Name.Range);
  auto *Field = cast<ValueDecl>(Found.Declaration);
  java::checkForwardReference(C, Field, Name.Range);
  java::recordBlankFinalRead(C, Field, Name.Range);
  if (auto *Static = dyn_cast<VarDecl>(Field))
    return java::useStaticField(C, Static, Name.Range);
  if (Found.CrossesStatic)
    return C.error(Name.Range, diag::NonStaticInStaticContext, Field);
  if (const Expr *Constant = java::getFieldConstant(C, Field))
    return useConstant(C, Constant, Name.Range);
  return useInstanceField(C, readEnclosingThis(C, Found.EnclosingClass, Name.Range),
                          cast<FieldDecl>(Field), Name.Range, Name.Range.Begin);
}

ValueDecl *findAccessibleField(Checker &C, const Type *Owner, const Type *Receiver,
                               const syntax::Name &Name) {
  for (ClassDecl *Class : getClassesOf(C, Owner)) {
    Decl *Field = findMember(C, Class, Name, NameSpace::Variable);
    if (!Field)
      continue;
    C.recordUse(Name.Range, Field);
    java::recordStaticQualifier(C, Owner, Field, Name.Range.End);
    if (isAccessible(C, Field, Receiver))
      return cast<ValueDecl>(Field);
    if (Class->IsLibrary && !Field->Modifiers.has(Modifier::Protected))
      break; // A private library field is reported as nonexistent, since the JDK may not have it.
    reportInaccessible(C, Field, Name.Range);
    return nullptr;
  }
  reportUnresolvedMember(C, Owner, Name, diag::NoSuchField, NameSpace::Variable);
  return nullptr;
}

const Expr *selectObjectField(Checker &C, const Expr *Object, const syntax::MemberExpr *E) {
  if (C.Rules.ArraysAreObjects && isa<ArrayType>(java::getUpperBound(Object->Type)) &&
      E->Member.Id.str() == "length")
    return C.AST.makeExpr<LengthExpr>(E->Range, C.Integer, Object);
  const Type *Receiver = isa<syntax::SuperExpr>(E->Base) ? nullptr : Object->Type;
  ValueDecl *Field = findAccessibleField(C, Object->Type, Receiver, E->Member);
  if (!Field)
    return C.error(E->Range);
  if (isUnqualifiedThis(E->Base))
    java::recordBlankFinalRead(C, Field, E->Range);
  if (auto *Instance = dyn_cast<FieldDecl>(Field))
    return useInstanceField(C, Object, Instance, E->Range, E->Member.Range.Begin);

  // The qualifier of a static field is evaluated and discarded.
  const Expr *Static = java::useStaticField(C, cast<VarDecl>(Field), E->Range);
  return C.AST.makeExpr<BlockExpr>(E->Range, Static->Type, makeSyntheticStmt<ExprStmt>(C, Object),
                                   Static);
}

} // namespace mincc::sema
