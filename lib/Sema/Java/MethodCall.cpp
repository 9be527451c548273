// The rules of method invocation that only Java has (JLS 15.12), and calls of library methods that
// the compiler synthesises.
#include "MethodCall.h"

#include "../Classes/Hierarchy.h"
#include "../Classes/MethodCall.h"
#include "../Classes/Overriding.h"
#include "../Core/Build.h"
#include "../Core/Expression.h"
#include "../Core/Overload.h"
#include "Generics/Erasure.h"
#include "Generics/Types.h"
#include "Java.h"

#include "mincc/Sema/ClassDiagnostics.h"

namespace mincc::sema::java {

void addRawTypeMethods(Checker &C, const Type *T, SmallVectorImpl<FunctionDecl *> &Methods) {
  if (!isRaw(T))
    return;
  for (size_t Index = 0, Count = Methods.size(); Index != Count; ++Index)
    for (FunctionDecl *Base : findOverriddenWithOtherErasure(C, Methods[Index]))
      if (llvm::none_of(Methods, [&](FunctionDecl *M) { return haveSameErasure(C, M, Base); }))
        Methods.push_back(Base);
}

bool isArrayClone(const Type *Owner, const FunctionDecl *Method) {
  return isa<ArrayType>(getUpperBound(Owner)) && Method->Name.str() == "clone";
}

/// JLS 4.3.2: `getClass()` on a receiver of type T has the type `Class<? extends |T|>`.
static const Type *getClassObjectType(Checker &C, const Type *Receiver) {
  const Type *Bound = C.AST.getWildcardType(WildcardKind::Extends, C.AST.erase(Receiver));
  return C.AST.getClassType(getKnownClass(C, KnownClass::Class), {Bound});
}

const Expr *adaptErasedCall(Checker &C, CallExpr *Call, const Type *Result) {
  const FunctionDecl *Method = Call->Callee;
  const Expr *Receiver = Call->Receiver;
  if (!Receiver)
    return restoreErasedType(C, Call, Result);
  // JLS 10.7: an array's `clone` returns the array's type and throws no checked exception.
  if (isArrayClone(Receiver->Type, Method)) {
    Call->DispatchKind = Dispatch::Direct;
    Call->Throws = {};
    return makeConversion(C, Conversion::NoOp, Call, getUpperBound(Receiver->Type));
  }
  if (Method->Name.str() == "getClass" && isKnownClass(C, Method->Class->Type, KnownClass::Object))
    Result = getClassObjectType(C, Receiver->Type);
  // The method may belong to a component of an intersection type that erasure has dropped.
  if (isa<IntersectionType>(getUpperBound(Receiver->Type)))
    Call->Receiver =
        widenReference(C, keepErasureCast(C, Receiver), C.AST.erase(Method->Class->Type));
  return restoreErasedType(C, Call, Result);
}

const ClassDecl *findOverridingSupertype(Checker &C, ClassDecl *Interface, FunctionDecl *Method) {
  for (ClassDecl *Super : getSupertypes(C, C.Current->Class).drop_front())
    // A subtype of Interface is reported at `super`.
    if (Super != Method->Class && isSubclass(C, Super, Method->Class) &&
        !isSubclass(C, Super, Interface))
      for (FunctionDecl *Other : getDeclaredMethods(Super, Method->Name))
        if (overrides(C, Other, Method, Super))
          return Super;
  return nullptr;
}

static const Expr *invokeOn(Checker &C, const Type *Owner, const Expr *Receiver, StringRef Name,
                            ExprList Arguments, SourceRange Range) {
  CallSite Site{.Range = Range, .Name = {C.name(Name), Range}, .Owner = Owner};
  Site.Arguments.assign(Arguments.begin(), Arguments.end());
  SmallVector<FunctionDecl *, 4> Candidates = collectMethods(C, Owner, Site.Name.Id);
  if (Candidates.empty())
    return Owner->isError() ? C.error(Range)
                            : C.error(Range, diag::NoSuchMethod, Owner, Site.Name.Id);
  return completeOperand(C, callMethod(C, Site, Candidates, Receiver,
                                       Receiver ? ReceiverKind::Value : ReceiverKind::Type));
}

const Expr *invoke(Checker &C, const Expr *Receiver, StringRef Name, ExprList Arguments) {
  return invokeOn(C, Receiver->Type, Receiver, Name, Arguments, Receiver->Range);
}

const Expr *invokeStatic(Checker &C, ClassDecl *Class, StringRef Name, ExprList Arguments,
                         SourceRange Range) {
  return invokeOn(C, Class->Type, nullptr, Name, Arguments, Range);
}

const Expr *invokeSupport(Checker &C, StringRef Name, ExprList Arguments, SourceRange Range) {
  return invokeStatic(C, getKnownClass(C, KnownClass::Support), Name, Arguments, Range);
}

} // namespace mincc::sema::java
