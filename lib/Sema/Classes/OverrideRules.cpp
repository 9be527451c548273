// Checks the requirements that an overriding method must meet (JLS 8.4.8.3).
#include "OverrideRules.h"

#include "../Core/Notes.h"
#include "../Core/Overload.h"
#include "../Java/Java.h"
#include "Access.h"
#include "ClassInfo.h"
#include "Overriding.h"
#include "Subtyping.h"

#include "mincc/Sema/ClassDiagnostics.h"

namespace mincc::sema {

/// Returns the first requirement that \p Method violates in overriding \p Base, or null.
static const OverrideErrorKind *findOverrideError(Checker &C, ClassDecl *Class,
                                                  FunctionDecl *Method, FunctionDecl *Base) {
  // With an unresolved parameter type, Method may be an overload of Base instead.
  if (hasInvalidParameter(Method) || hasInvalidParameter(Base))
    return nullptr;
  if (Method->isStatic() != Base->isStatic())
    return &diag::OverrideStatic;
  if (Base->isFinal())
    return &diag::OverrideFinal;
  if (Method->Modifiers.has(Modifier::Default) && !Base->Class->isInterface())
    return &diag::DefaultOverridesObjectMethod;
  if (getAccessRank(Method) < getAccessRank(Base))
    return &diag::OverrideAccess;
  if (C.Rules.HasGenerics)
    return java::findGenericOverrideError(C, Class, Method, Base);
  return isAssignableSubtype(C, Method->Result, Base->Result) ? nullptr : &diag::OverrideResult;
}

void reportOverrideError(Checker &C, const OverrideErrorKind &Kind, const ClassDecl *Class,
                         const FunctionDecl *Method, const FunctionDecl *Base) {
  SourceRange Range = Method->Class == Class ? Method->Range : Class->Range;
  noteDeclaration(C.report(Range, Kind, Method, Base->Class), Base);
}

bool checkOverride(Checker &C, ClassDecl *Class, FunctionDecl *Method, FunctionDecl *Base) {
  C.recordRelatedDecls(Method, Base);
  const OverrideErrorKind *Error = findOverrideError(C, Class, Method, Base);
  if (Error)
    reportOverrideError(C, *Error, Class, Method, Base);
  return !Error;
}

void checkOverrides(Checker &C, ClassInfo *Class) {
  for (FunctionDecl *Method : Class->Methods)
    if (Method->Role == FunctionRole::Function)
      for (FunctionDecl *Base : findOverridden(C, Method))
        if (!checkOverride(C, Class, Method, Base) || !java::checkErasureClash(C, Method, Base))
          break;
  java::checkInheritedMethods(C, Class);
}

} // namespace mincc::sema
