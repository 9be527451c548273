// Implements access from a lambda or nested class to enclosing instances and captured variables.
// Its object has a synthetic field for each, which is set before any constructor runs.
#include "Capture.h"

#include "../Classes/ClassInfo.h"
#include "../Classes/Declare.h"
#include "../Classes/Hierarchy.h"
#include "../Classes/This.h"
#include "../Core/Build.h"
#include "../Core/Conversion.h"
#include "../Core/Expression.h"
#include "../Core/Place.h"
#include "../Core/ResolveType.h"
#include "Java.h"
#include "State.h"

#include "mincc/Sema/ClassDiagnostics.h"

#include "llvm/ADT/SmallVectorExtras.h"

namespace mincc::sema::java {

static const Expr *readOuterField(Checker &C, const Expr *Object, ClassInfo *Class) {
  Class->ReadsOuterField = true;
  return makeLoad(C, makeField(C, Object, Class->OuterField));
}

static const Expr *readCapturedField(Checker &C, const Expr *Holder, ClassInfo *Class,
                                     VarDecl *Variable) {
  FieldDecl *&Field = Class->Captures[Variable];
  if (!Field)
    Field = addSyntheticField(C, Class, Variable->Name, Variable->Type);
  return load(C, makeField(C, Holder, Field));
}

void requireEffectivelyFinal(Checker &C, const VarDecl *Variable, SourceRange Range,
                             const TypedDiagnosticKind<const Decl *> &IfReassigned) {
  if (!Variable->isFinal())
    C.JavaState.EffectivelyFinalUses.try_emplace(Variable,
                                                 EffectivelyFinalUse{Range, &IfReassigned});
}

const Expr *useCaptured(Checker &C, VarDecl *Variable, SourceRange Range) {
  VarDecl *This = C.Current->getThis();
  if (!This)
    return C.error(Range, diag::NonStaticInStaticContext, Variable);
  requireEffectivelyFinal(C, Variable, Range, diag::NotEffectivelyFinal);
  const Expr *Holder = makeRead(C, This, Range);
  ClassInfo *Class = getInfo(C.Current->Function->Class);
  for (; Class->OuterField; Class = getInfo(Class->Class))
    Holder = readOuterField(C, Holder, Class);
  if (Class->NestingKind != Nesting::Local || Class->isStatic())
    return C.error(Range, diag::NonStaticInStaticContext, Variable);
  return readCapturedField(C, Holder, Class, Variable);
}

ClassInfo *findEnclosingClass(Checker &C, const syntax::NamedType *T) {
  const Type *Named = resolveType(C, T);
  for (const Context *Ctx = C.Current; Ctx && isa<ClassType>(Named); Ctx = Ctx->Parent)
    if (Ctx->Class == cast<ClassType>(Named)->Class)
      return Ctx->Class;
  if (!Named->isError())
    C.report(T->Range, diag::NotEnclosing, Named);
  return nullptr;
}

ArrayRef<FieldValue> readCaptures(Checker &C, ClassInfo *Class, SourceRange Range) {
  SmallVector<FieldValue, 4> Values;
  for (auto [Variable, Field] : Class->Captures) {
    SourceRange Use =
        C.JavaState.EffectivelyFinalUses.lookup_or(Variable, EffectivelyFinalUse{Range, nullptr})
            .Range;
    Values.push_back({Field, load(C, useVariable(C, Variable, Use))});
  }
  return C.AST.copy(Values);
}

const Expr *findEnclosingInstance(Checker &C, ClassInfo *Class, const Context *Start,
                                  SourceRange Range) {
  for (const Context *Ctx = Start; Ctx; Ctx = Ctx->Parent)
    if (Ctx->Kind == ContextKind::Class && isSubclass(C, Ctx->Class, Class->Class)) {
      if (!findEnclosingThis(C, Ctx->Class, Range).first)
        break;
      return readEnclosingThis(C, Ctx->Class, Range);
    }
  return C.error(Range, diag::MissingEnclosingInstance, Class, Class->Class);
}

/// JLS 15.9.2: returns true if a static context lies between the current code and the declaration
/// of the inner local class \p Class.
static bool crossesStaticContext(const Checker &C, const ClassInfo *Class) {
  if (Class->NestingKind != Nesting::Local || Class->isStatic())
    return false;
  for (const Context *Ctx = C.Current; Ctx && Ctx != Class->Header->Parent; Ctx = Ctx->Parent)
    if (Ctx->IsStatic)
      return true;
  return false;
}

void bindSyntheticFields(Checker &C, ClassInfo *Class, const Expr *Outer, SourceRange Range,
                         std::function<void(ArrayRef<FieldValue>)> Use) {
  if (Class->OuterField) {
    const Type *T = C.AST.erase(Class->OuterField->Type);
    Outer = Outer ? makeConversion(C, Conversion::NonNull, Outer, Outer->Type)
                  : findEnclosingInstance(C, Class, C.Current, Range);
    return Use(
        C.AST.list<FieldValue>({{Class->OuterField, coerce(C, Outer, T, diag::ArgumentType)}}));
  }
  if (Outer)
    C.report(Outer->Range, diag::UnexpectedEnclosingInstance, Class);
  if (crossesStaticContext(C, Class)) {
    C.report(Range, diag::LocalClassInStaticContext, Class);
    return;
  }
  if (!Class->AwaitingCaptures || Class->isStatic())
    return Use(readCaptures(C, Class, Range));

  // Inside a local class, its captures are not all known yet, so copy them later from its own
  // instance.
  const Expr *Source = findEnclosingThis(C, Class, Range).first;
  if (!Source) {
    C.report(Range, diag::NonStaticInStaticContext, Class);
    return;
  }
  Class->AwaitingCaptures->push_back([&C, Class, Source, Use = std::move(Use)] {
    Use(C.AST.copy(llvm::map_to_vector<4>(Class->Captures, [&](const auto &Capture) {
      return FieldValue{Capture.second, makeLoad(C, makeField(C, Source, Capture.second))};
    })));
  });
}

const Expr *readEnclosingInstance(Checker &C, const Expr *Object, ClassInfo *Class) {
  if (Class->OuterField)
    return readOuterField(C, Object, Class);
  VarDecl *This = Class->Header->Parent->skipLambdas()->getThis();
  return This && !Class->isStatic() ? readCapturedField(C, Object, Class, This) : nullptr;
}

/// Returns the `this` of the function that declares \p Class, if that is an inner local class;
/// otherwise null.
static VarDecl *getEnclosingThisOfLocalClass(const ClassInfo *Class) {
  if (Class->NestingKind != Nesting::Local || Class->isStatic())
    return nullptr;
  return Class->Header->Parent->skipLambdas()->Function->This;
}

/// Stores the enclosing instance and the captures of \p Super, which its constructor may read.
static const Stmt *storeSyntheticFields(Checker &C, ClassInfo *Super, const Expr *Outer,
                                        SourceRange Range) {
  SmallVector<const Stmt *, 2> Steps;
  // The enclosing instance of a local class is one of its captures.
  VarDecl *Replaced = Outer ? getEnclosingThisOfLocalClass(Super) : nullptr;
  if (Replaced) {
    Outer = coerce(C, Outer, Replaced->Type, diag::ArgumentType);
    Outer =
        materializeTemporary(C, makeConversion(C, Conversion::NonNull, Outer, Outer->Type), Steps);
  }
  auto *Stores = makeSyntheticStmt<BlockStmt>(C);
  const Expr *This = makeRead(C, C.Current->Function->This, Range);
  auto StoreAll = [=, &C](ArrayRef<FieldValue> Values) {
    Stores->Body = C.AST.copy(llvm::map_to_vector<2>(Values, [&](const FieldValue &V) {
      bool IsReplaced = V.Field == Super->Captures.lookup(Replaced);
      return makeStore(C, makeField(C, This, V.Field), IsReplaced ? Outer : V.Value);
    }));
  };
  bindSyntheticFields(C, Super, Replaced ? nullptr : Outer, Range, StoreAll);
  Steps.push_back(Stores);
  return Replaced ? makeBlock(C, Steps) : Stores;
}

/// JLS 8.8.7.1: returns the enclosing instance for the superclass, which is \p Syntax or else an
/// instance of a lexically enclosing class. Returns null if it needs none.
static const Expr *checkOuterOfSuperclass(Checker &C, const syntax::Expr *Syntax,
                                          SourceRange Range) {
  ClassInfo *Class = C.Current->Class, *Super = getInfo(Class->getSuperclass());
  if (!Syntax)
    return Super->OuterField ? findEnclosingInstance(C, Super, Class->Header, Range) : nullptr;
  const Expr *Outer = checkValue(C, Syntax);
  if (Outer->Type == C.AST.NullType)
    return C.error(Outer->Range, diag::NotAReference, Outer->Type);
  if (!Super->OuterField)
    return Outer;
  return coerce(C, Outer, getMemberType(C, Class->Super, Super, Super->OuterField->Type),
                diag::ArgumentType);
}

const Stmt *storeSuperclassCaptures(Checker &C, const syntax::Expr *OuterSyntax,
                                    SourceRange Range) {
  const Expr *Outer = checkOuterOfSuperclass(C, OuterSyntax, Range);
  return storeSyntheticFields(C, getInfo(C.Current->Class->getSuperclass()), Outer, Range);
}

} // namespace mincc::sema::java
