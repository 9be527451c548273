// Generates the bodies of the reachable natives of `mincc.Metadata`. Thunks make more code
// reachable, and that exposes more classes, so reachability analysis calls this until a fixed
// point.
#include "Reflection.h"

#include "../../Classes/ClassInfo.h"
#include "../../Core/Build.h"
#include "../Concatenation.h"
#include "../Java.h"
#include "ReflectionModel.h"

#include "llvm/ADT/SmallVectorExtras.h"

namespace mincc::sema::java {

const Stmt *declareGeneratedMethod(Checker &C, MethodInfo *Method) {
  if (!C.JavaState.Reflection)
    C.JavaState.Reflection = C.AST.make<ReflectionModel>(getInfo(Method->Class));
  getModel(C).Generated[Method->Name.str()] = C.AST.make<GeneratedMethod>(Method);
  const Type *Result = Method->Result;
  if (Result->isVoid())
    return makeBlock(C, {});
  return makeSyntheticStmt<ReturnStmt>(C, Result->isReference()
                                              ? makeNull(C, Result, Method->Range)
                                              : makeConstant(C, Result, 0, Method->Range));
}

/// Describing a class exposes those that its metadata names.
static void describeExposedClasses(Checker &C) {
  ReflectionModel &Model = getModel(C);
  size_t ChangeCount = 0;
  do {
    ChangeCount = Model.ExposureChangeCount;
    for (size_t Index = 0; Index != Model.Classes.size(); ++Index)
      describeClass(C, Model.Classes[Index]);
    if (Model.findGenerated("allocateProxy"))
      createProxyClasses(C);
  } while (ChangeCount != Model.ExposureChangeCount);
}

static const Expr *makeTypeArray(Checker &C, const FunctionDecl *Function) {
  const Type *Long = cast<ArrayType>(Function->Result)->Element;
  auto VTables =
      llvm::map_to_vector(getModel(C).Classes, [&](const ReflectedClass &Entry) -> const Expr * {
        return C.AST.makeExpr<VTableExpr>(Function->Range, Long, C.AST.erase(Entry.Class->Type));
      });
  return C.AST.makeExpr<ArrayLiteralExpr>(Function->Range, Function->Result, C.AST.copy(VTables));
}

/// If \p Method returns a table that has grown, returns its new body. Otherwise returns null.
static const Stmt *extendTable(Checker &C, GeneratedMethod &Method) {
  ReflectionModel &Model = getModel(C);
  const FunctionDecl *Function = Method.Function;
  if (!Function->Parameters.empty())
    return nullptr;
  StringRef Name = Function->Name.str();
  if (Name == "getLibraryNameTable" && Model.Uses.ComputesClassNames)
    describeLibraryNames(C, Method.Table);
  const MetadataTable &Table = Name == "getSlotTable" ? Model.SlotTable : Method.Table;
  bool IsTypeArray = isa<ArrayType>(Function->Result);
  size_t EntryCount = IsTypeArray ? Model.Classes.size() : Table.Entries.size();
  if (std::exchange(Method.EmittedCount, EntryCount) == EntryCount)
    return nullptr;
  return makeSyntheticStmt<ReturnStmt>(
      C, IsTypeArray ? makeTypeArray(C, Function)
                     : makeStringConstant(C, encodeTable(Table), Function->Range));
}

/// Returns the generated methods for which \p Extend returns a new body, which it installs.
static SmallVector<FunctionDecl *>
replaceBodies(Checker &C, const Stmt *(*Extend)(Checker &, GeneratedMethod &)) {
  SmallVector<FunctionDecl *> Replaced;
  for (GeneratedMethod *Method : llvm::make_second_range(getModel(C).Generated)) {
    MethodInfo *Function = Method->Function;
    auto InFunction = C.enter(Function->Scope);
    if (const Stmt *Body = Extend(C, *Method)) {
      Function->Body = Function->BodyBeforeDesugaring = Body;
      Replaced.push_back(Function);
    }
  }
  return Replaced;
}

SmallVector<FunctionDecl *> generateReflection(Checker &C, const Program &P) {
  if (!C.JavaState.Reflection)
    return {};
  // The strings of annotations are found only when their classes are described.
  for (size_t LiteralCount = SIZE_MAX; LiteralCount != getModel(C).Uses.Literals.size();) {
    exposeUsedClasses(C, P);
    LiteralCount = getModel(C).Uses.Literals.size();
    auto InLibrary = C.enter(getModel(C).Metadata->Scope);
    describeExposedClasses(C);
  }
  assignSlots(C);
  // Tables refer to no code, so they need not be encoded while the thunks still change.
  SmallVector<FunctionDecl *> Thunks = replaceBodies(C, extendThunk);
  Thunks.append(replaceBodies(C, extendSubclassFactory));
  return Thunks.empty() ? replaceBodies(C, extendTable) : Thunks;
}

} // namespace mincc::sema::java
