// Exception analysis: each checked exception must be caught or declared (JLS 11.2).
#include "../../Classes/ClassInfo.h"
#include "../../Classes/Constructors.h"
#include "../../Core/Reachability.h"
#include "../Generics/Solver.h"
#include "../Generics/Types.h"
#include "../Java.h"
#include "../State.h"
#include "Flow.h"

#include "mincc/AST/Walk.h"
#include "mincc/Sema/ClassDiagnostics.h"

#include "llvm/ADT/SmallVectorExtras.h"

namespace mincc::sema::java {

static bool isUnchecked(Checker &C, const Type *T) {
  return isSubtype(C, T, getKnownType(C, KnownClass::RuntimeException)) ||
         isSubtype(C, T, getKnownType(C, KnownClass::Error));
}

bool isCovered(Checker &C, const Type *Thrown, ArrayRef<const Type *> Declared) {
  return isUnchecked(C, Thrown) ||
         llvm::any_of(Declared, [&](const Type *T) { return isSubtype(C, Thrown, T); });
}

namespace {

struct ThrownException {
  const mincc::Type *Type;
  SourceRange Range;
};

class ExceptionAnalyzer {
public:
  explicit ExceptionAnalyzer(Checker &C) : C(C) {}

  /// The checked exceptions that the code analysed so far can throw.
  SmallVector<ThrownException> Escaping;

  void analyze(const Stmt *S) {
    if (const auto *Try = dyn_cast<TryStmt>(S))
      return analyzeTry(Try);
    analyzeChildren(S);
    if (const auto *Throw = dyn_cast<ThrowStmt>(S))
      analyzeThrow(Throw);
  }

private:
  template <typename Node>
  void analyzeChildren(const Node *N) {
    forEachChild(N, {[&](const Expr *E) { analyze(E); }, [&](const Stmt *S) { analyze(S); }});
  }

  void addThrown(TypeList Types, SourceRange Range) {
    for (const Type *T : Types)
      if (T->isError() || dependsOnUnresolvedType(C, T))
        Escaping.push_back({C.AST.ErrorType, Range}); // It matches every catch clause.
      else if (!isUnchecked(C, T))
        Escaping.push_back({T, Range});
  }

  void analyze(const Expr *E) {
    analyzeChildren(E);
    if (const auto *New = dyn_cast<NewExpr>(E))
      addThrown(New->Throws, E->Range);
    else if (const auto *Call = dyn_cast<CallExpr>(E))
      addThrown(Call->Throws, {Call->Loc, E->Range.End});
  }

  void analyzeThrow(const ThrowStmt *S) {
    // Precise rethrow (JLS 11.2.2): an effectively final catch parameter throws only the types
    // that the try block can throw.
    const auto *Load = dyn_cast<LoadExpr>(S->Value);
    auto Caught = Load ? RethrownTypes.find(getRootVariable(Load->Place)) : RethrownTypes.end();
    if (Caught == RethrownTypes.end() || Caught->first->IsAssigned)
      addThrown(S->Value->Type, S->Range);
    else
      addThrown(Caught->second, S->Range);
  }

  void analyzeCatch(const CatchClause &Clause, ArrayRef<ThrownException> InBody,
                    SmallVectorImpl<ThrownException> &Uncaught) {
    SmallVector<const Type *, 2> &Possible = RethrownTypes[Clause.Variable];
    for (const ClassType *Class : Clause.Classes) {
      for (const ThrownException &Exception : Uncaught)
        if (isSubtype(C, Exception.Type, Class) || isSubtype(C, Class, Exception.Type))
          Possible.push_back(isSubtype(C, Exception.Type, Class) ? Exception.Type : Class);
      auto IsRelated = [&](const ThrownException &Exception) {
        return isSubtype(C, Exception.Type, Class) || isSubtype(C, Class, Exception.Type);
      };
      if (llvm::none_of(InBody, IsRelated) && !isUnchecked(C, Class) &&
          !isSubtype(C, getKnownType(C, KnownClass::Exception), Class))
        C.report(Clause.Variable->Range, diag::NeverThrown, Class);
      llvm::erase_if(Uncaught, [&](const ThrownException &Exception) {
        return isSubtype(C, Exception.Type, Class);
      });
    }
    analyze(Clause.Body);
  }

  void analyzeTry(const TryStmt *S) {
    SmallVector<ThrownException> Before = std::exchange(Escaping, {});
    analyze(S->Body);
    SmallVector<ThrownException> InBody = std::exchange(Escaping, {}), Uncaught = InBody;
    for (const CatchClause &Clause : S->Catches)
      analyzeCatch(Clause, InBody, Uncaught);
    if (!S->Finally || canCompleteNormally(S->Finally)) {
      Before.append(Uncaught);
      Before.append(Escaping);
    }
    Escaping = std::move(Before);
    if (S->Finally)
      analyze(S->Finally);
  }

  Checker &C;
  llvm::DenseMap<const VarDecl *, SmallVector<const Type *, 2>> RethrownTypes;
};

} // namespace

/// JLS 11.2.3: an instance initialiser throws to each constructor that calls it, or to the creation
/// of its anonymous class. An exception that no constructor declares is diagnosed in the
/// initialiser.
static void inferInitializerThrows(Checker &C, ClassInfo *Class,
                                   ArrayRef<ThrownException> Escaping) {
  SmallVector<const Type *, 2> Throws;
  for (const auto &[T, Range] : Escaping) {
    auto Declares = [&](const FunctionDecl *Constructor) {
      return isCovered(C, T, Constructor->Throws);
    };
    if (Class->Name && llvm::none_of(getConstructors(C, Class), Declares))
      C.report(Range, diag::UnreportedException, T);
    else if (!llvm::is_contained(Throws, T))
      Throws.push_back(T);
  }
  Class->InstanceInitializer->Throws = C.AST.copy(Throws);
}

void checkExceptions(Checker &C, const FunctionDecl *Function) {
  ExceptionAnalyzer Analyzer(C);
  Analyzer.analyze(Function->Body);
  if (ClassInfo *Class = getInfo(Function->Class); Function == Class->InstanceInitializer)
    return inferInitializerThrows(C, Class, Analyzer.Escaping);
  for (const auto &[T, Range] : Analyzer.Escaping)
    if (!isCovered(C, T, Function->Throws))
      C.report(Range, diag::UnreportedException, T);
}

void boundThrownTypes(Checker &C, const Stmt *Body, ArrayRef<const Type *> Declared) {
  if (llvm::all_of(Declared, isProper))
    return;
  auto Proper = llvm::filter_to_vector<2>(Declared, isProper);
  // checkExceptions emits the diagnostics once the lambda is complete.
  SpeculativeCheckScope Speculation(C, Body->Range);
  ExceptionAnalyzer Analyzer(C);
  Analyzer.analyze(Body);
  // JLS 18.2.5: an exception that no proper type covers is a lower bound of each variable.
  for (const Type *T : Declared) {
    for (const ThrownException &Exception : Analyzer.Escaping)
      if (!isProper(T) && !isCovered(C, Exception.Type, Proper))
        C.JavaState.Solver.attempt([&] { return isSubtype(C, Exception.Type, T); });
    if (InferenceVariable *Variable = asInferenceVariable(T))
      Variable->IsThrown = true;
  }
}

} // namespace mincc::sema::java
