// Creates the entry function of a program.
#include "Entry.h"

#include "../Java/Java.h"
#include "Build.h"
#include "Lookup.h"

#include "llvm/ADT/SmallVectorExtras.h"

namespace mincc::sema {

FunctionDecl *createEntryThunk(Checker &C, const FunctionDecl *Main,
                               llvm::function_ref<const Expr *()> MakeCall) {
  auto *Entry = C.AST.makeDecl<FunctionDecl>({}, Main->Range);
  Entry->Role = FunctionRole::Synthetic;
  Entry->Result = C.AST.VoidType;
  auto InEntry = C.enter(C.makeContext(ContextKind::Function, C.Current));
  C.Current->Function = Entry;
  Entry->Body = makeSyntheticStmt<ExprStmt>(C, MakeCall());
  return Entry;
}

static FunctionDecl *createMainFunctionEntry(Checker &C) {
  auto *Main = dyn_cast_if_present<FunctionDecl>(
      lookup(C, {C.name("main"), {}}, NameSpace::Function).Declaration);
  if (!Main) {
    C.report({}, diag::NoMain);
    return nullptr;
  }
  if (!Main->Parameters.empty() && C.Env.Entry == EntryKind::MainFunction) {
    C.report(Main->Range, diag::MainHasParameters);
    return nullptr;
  }
  return createEntryThunk(C, Main, [&] {
    auto Zeros = llvm::map_to_vector<2>(
        Main->Parameters, [&](VarDecl *P) { return makeConstant(C, P->Type, 0, Main->Range); });
    return makeDirectCall(C, Main, nullptr, Zeros, Main->Range);
  });
}

FunctionDecl *createEntryFunction(Checker &C, StringRef MainClass) {
  switch (C.Env.Entry) {
  case EntryKind::Command:
    return C.MainProgram;
  case EntryKind::MainFunction:
  case EntryKind::MainFunctionAnyParameters:
    return createMainFunctionEntry(C);
  case EntryKind::MainMethod:
    return java::createMainClassEntry(C, MainClass);
  }
  llvm_unreachable("unknown kind of entry");
}

} // namespace mincc::sema
