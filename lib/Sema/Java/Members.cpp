// Declares the implicit members of classes, and checks the parts of member declarations that only
// Java has.
#include "Members.h"

#include "../Classes/Access.h"
#include "../Classes/ClassInfo.h"
#include "../Classes/Declare.h"
#include "../Classes/MemberLookup.h"
#include "../Core/ResolveType.h"
#include "Annotations/Annotations.h"
#include "ClassHeader.h"
#include "Enum.h"
#include "Generics/Types.h"
#include "Initialization.h"
#include "Java.h"
#include "Packages.h"
#include "Record.h"

#include "mincc/Sema/ClassDiagnostics.h"
#include "mincc/Sema/ForeignDiagnostics.h"

namespace mincc::sema::java {

void declareImplicitFields(Checker &C, ClassInfo *Class) {
  if (Class->TagKind == ClassKind::Enum)
    declareEnumMembers(C, Class);
  if (Class->TagKind == ClassKind::Record)
    declareRecordFields(C, Class);
}

void declareImplicitMethods(Checker &C, ClassInfo *Class) {
  if (Class->TagKind == ClassKind::Record)
    declareRecordMethods(C, Class);
  declareInitializers(C, Class);
}

const Type *resolveThrownType(Checker &C, const syntax::Type *Syntax) {
  const Type *T = resolveType(C, Syntax);
  if (C.isInLibrary() || isSubtype(C, T, getKnownType(C, KnownClass::Throwable)))
    return T;
  C.report(Syntax->Range, diag::NotThrowable, T);
  return C.AST.ErrorType;
}

void checkMethodDeclaration(Checker &C, MethodInfo *Method) {
  const syntax::FunctionDecl *D = Method->Syntax;
  auto InMethod = C.enter(Method->Scope);
  enqueueMethodAnnotations(C, Method);
  if (D->Receiver)
    checkReceiverParameter(C, Method);
  checkTypeParameters(C, Method->TypeParameters);
  if (Method->Modifiers.has(Modifier::Native) && D->Body)
    C.report(Method->Range, diag::NativeWithBody, Method->Name);
  else if (Method->isAbstract() && D->Body)
    C.report(Method->Range, diag::AbstractWithBody, Method);
  else if (!Method->isAbstract() && !D->Body && !Method->Modifiers.has(Modifier::Native) &&
           !C.Rules.HasPrototypes)
    C.report(Method->Range, diag::MissingBody, Method);
}

void checkClassKindRules(Checker &C, ClassInfo *Class) {
  if (Class->TagKind == ClassKind::Record)
    checkRecordMembers(C, Class);
  if (Class->TagKind == ClassKind::Annotation)
    checkAnnotationInterface(C, Class);
}

MethodInfo *addImplicitMethod(Checker &C, ClassInfo *Class, const syntax::Name &Name,
                              ModifierSet Modifiers,
                              decltype(MethodInfo::MakeSignature) MakeSignature,
                              decltype(MethodInfo::MakeBody) MakeBody) {
  MethodInfo *Method = makeMethod(C, Class, Name.Id, Name.Range, FunctionRole::Function, Modifiers);
  Method->MakeSignature = MakeSignature;
  Method->MakeBody = MakeBody;
  addMember(Class, Method);
  return Method;
}

bool isObjectMethodName(Checker &C, Identifier Name) {
  return llvm::any_of(findMethods(C, getObjectType(C)->Class, Name),
                      [](const FunctionDecl *Method) {
                        return Method->Parameters.empty() && getAccessRank(Method) > 0;
                      });
}

} // namespace mincc::sema::java
