// Selects the main class and its `main` method, and creates the function that calls it (JLS 12.1).
#include "MainMethod.h"

#include "../Classes/ClassInfo.h"
#include "../Classes/Declare.h"
#include "../Classes/MemberLookup.h"
#include "../Classes/Members.h"
#include "../Classes/New.h"
#include "../Core/Build.h"
#include "../Core/Entry.h"
#include "../Core/Expression.h"
#include "../Core/Overload.h"
#include "Java.h"
#include "MethodCall.h"
#include "State.h"

#include "mincc/Sema/ClassDiagnostics.h"

#include "llvm/ADT/SmallVectorExtras.h"

namespace mincc::sema::java {

/// JLS 12.1.4: `main` may be static or not, and one that takes the arguments is preferred.
FunctionDecl *findMainMethod(Checker &C, ClassInfo *Class) {
  const Type *Strings = C.AST.getArrayType(getKnownType(C, KnownClass::String));
  FunctionDecl *Found = nullptr;
  for (FunctionDecl *Method : findMethods(C, Class, C.name("main"))) {
    if (Method->isPrivate() || !Method->Result->isVoid() || Method->Parameters.size() > 1)
      continue;
    if (Method->Parameters.empty() ? !Found : Method->Parameters.front()->Type == Strings)
      Found = Method;
  }
  return Found;
}

/// JLS 12.1.3: \p Class is initialised even if it inherits \p Main, so the call goes through it.
static FunctionDecl *getStaticLauncher(Checker &C, ClassInfo *Class, FunctionDecl *Main) {
  if (Main->Class == Class)
    return Main;
  MethodInfo *Launcher =
      makeMethod(C, Class, Main->Name, Main->Range, FunctionRole::Synthetic, {Modifier::Static});
  setSignature(C, Launcher, llvm::map_to_vector<1>(Main->Parameters, std::mem_fn(&VarDecl::Type)),
               Main->Result);
  auto Arguments = llvm::map_to_vector<1>(Launcher->Parameters, [&](VarDecl *Parameter) {
    return makeRead(C, Parameter, Main->Range);
  });
  Launcher->Body =
      makeSyntheticStmt<ExprStmt>(C, makeDirectCall(C, Main, nullptr, Arguments, Main->Range));
  return Launcher;
}

static const Expr *callMainMethod(Checker &C, ClassInfo *Class, FunctionDecl *Main) {
  SourceRange Range = Main->Range;
  SmallVector<const Expr *, 1> Arguments;
  // A program that ignores its arguments does not pay for decoding them.
  for (const VarDecl *Parameter : Main->Parameters)
    Arguments.push_back(Parameter->IsRead ? invokeSupport(C, "getArguments", {}, Range)
                                          : makeNull(C, Parameter->Type, Range));
  if (Main->isStatic())
    return makeDirectCall(C, getStaticLauncher(C, Class, Main), nullptr, Arguments, Range);
  CallSite Site{.Range = Range, .Name = {{}, Range}};
  if (!checkInstantiable(C, Class->Type, Range))
    return C.error(Range);
  return makeDirectCall(C, Main,
                        completeOperand(C, createObject(C, Site, Class->Type, nullptr, nullptr)),
                        Arguments, Range);
}

static FunctionDecl *createMainMethodEntry(Checker &C, ClassInfo *Class, FunctionDecl *Main) {
  auto InClass = C.enter(Class->Scope);
  FunctionDecl *Entry = createEntryThunk(C, Main, [&] { return callMainMethod(C, Class, Main); });
  const Expr *Finish = invokeSupport(C, "runExitHook", {}, Main->Range);
  Entry->Body = makeBlock(C, {Entry->Body, makeSyntheticStmt<ExprStmt>(C, Finish)});
  return Entry;
}

static void warnAboutOtherMainClass(Checker &C, ClassInfo *Chosen) {
  for (ClassInfo *Class : C.Classes.UserClasses)
    if (FunctionDecl *Main = findMainMethod(C, Class);
        Main && Main->Class == Class && Class != Chosen && Main->isStatic()) {
      C.report(Chosen->Range, diag::SeveralMainClasses, C.name(Chosen->BinaryName))
          .note(Main->Range, diag::OtherMainClass, C.name(Class->BinaryName));
      return;
    }
}

ClassInfo *findMainClass(Checker &C, StringRef MainClass) {
  // Top-level classes come before nested ones, and a class's own `main` before an inherited one.
  ClassInfo *Best = nullptr;
  auto Rank = [&](ClassInfo *Class) {
    FunctionDecl *Main = findMainMethod(C, Class);
    return std::tuple(Main->Class != Class, Class->NestingKind != Nesting::TopLevel,
                      !Main->isStatic());
  };
  for (ClassInfo *Class : C.Classes.UserClasses)
    if ((MainClass.empty() || MainClass == Class->BinaryName || MainClass == Class->Name.str()) &&
        findMainMethod(C, Class) &&
        (!Best || (Class->Header->File == Best->Header->File && Rank(Class) < Rank(Best))))
      Best = Class;
  return Best;
}

FunctionDecl *createMainClassEntry(Checker &C, StringRef MainClass) {
  ClassInfo *Best = findMainClass(C, MainClass);
  if (Best && MainClass.empty() && C.JavaState.Options.ExpectsOneMain)
    warnAboutOtherMainClass(C, Best);
  if (Best)
    return createMainMethodEntry(C, Best, findMainMethod(C, Best));
  if (MainClass.empty())
    C.report({}, diag::NoMainMethod);
  else
    C.report({}, diag::NoMainInClass, C.name(MainClass));
  return nullptr;
}

} // namespace mincc::sema::java
