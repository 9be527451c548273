// The implicit members of enum classes (JLS 8.9.3).
#include "Enum.h"

#include "../Classes/ClassInfo.h"
#include "../Classes/Declare.h"
#include "../Classes/Members.h"
#include "../Classes/New.h"
#include "../Core/Build.h"
#include "../Core/Conversion.h"
#include "../Core/Expression.h"
#include "../Core/Overload.h"
#include "Concatenation.h"
#include "Java.h"
#include "Members.h"
#include "MethodCall.h"
#include "Packages.h"

#include "llvm/ADT/SmallVectorExtras.h"

namespace mincc::sema::java {

static const Expr *listConstants(Checker &C, ClassInfo *Class) {
  auto Constants = llvm::map_to_vector<8>(
      Class->EnumConstants, [&](VarDecl *Constant) { return makeRead(C, Constant, Class->Range); });
  return C.AST.makeExpr<ArrayLiteralExpr>(Class->Range, C.AST.getArrayType(Class->Type),
                                          C.AST.copy(Constants));
}

static void setValuesSignature(Checker &C, MethodInfo *Self) {
  setSignature(C, Self, {}, C.AST.getArrayType(Self->Class->Type));
}

static void setValueOfSignature(Checker &C, MethodInfo *Self) {
  setSignature(C, Self, {getKnownType(C, KnownClass::String)}, Self->Class->Type);
}

static const Stmt *makeValues(Checker &C, MethodInfo * /*Self*/) {
  return makeSyntheticStmt<ReturnStmt>(C, listConstants(C, C.Current->Class));
}

static const Stmt *makeValueOf(Checker &C, MethodInfo *Self) {
  ClassInfo *Class = C.Current->Class;
  return makeSyntheticStmt<ReturnStmt>(
      C, invokeSupport(C, "enumValueOf",
                       {listConstants(C, Class), makeRead(C, Self->Parameters.front(), Self->Range),
                        makeString(C, getCanonicalName(Class), Self->Range)},
                       Self->Range));
}

void declareEnumMembers(Checker &C, ClassInfo *Class) {
  for (const syntax::EnumConstant &Syntax : Class->Syntax->Constants) {
    auto *Constant = C.AST.makeDecl<VarDecl>(Syntax.Name.Id, Syntax.Name.Range);
    Constant->Modifiers = {Modifier::Public, Modifier::Static, Modifier::Final};
    Constant->Storage = StorageClass::Global;
    Constant->Type = Class->Type;
    addMember(Class, Constant);
    Class->EnumConstants.push_back(Constant);
  }
  auto Add = [&](StringRef Name, ModifierSet Modifiers, auto MakeSignature, auto MakeBody) {
    return addImplicitMethod(C, Class, {C.name(Name), Class->Range}, Modifiers, MakeSignature,
                             MakeBody);
  };
  Add("values", {Modifier::Public, Modifier::Static}, setValuesSignature, makeValues);
  Add("valueOf", {Modifier::Public, Modifier::Static}, setValueOfSignature, makeValueOf);
  // This override lets the library find all the constants from any one of them.
  C.Classes.LibraryInternal.insert(
      Add("$values", {Modifier::Public}, setValuesSignature, makeValues));
}

void createEnumConstants(Checker &C, ClassInfo *Class, SmallVectorImpl<const Stmt *> &Body) {
  for (const auto &[Ordinal, Syntax, Constant] :
       llvm::enumerate(Class->Syntax->Constants, Class->EnumConstants)) {
    // The two fields of `Enum` are the name and the ordinal. Setting them here avoids two synthetic
    // parameters in every constructor.
    ArrayRef<FieldDecl *> Inherited = getKnownClass(C, KnownClass::Enum)->Fields;
    SourceRange Range = Syntax.Name.Range;
    std::array<FieldValue, 2> InitialFields = {
        {{Inherited[0], makeString(C, Syntax.Name.Id.str(), Range)},
         {Inherited[1], makeConstant(C, C.Integer, static_cast<int64_t>(Ordinal), Range)}}};
    C.Current->ForwardReferenceStart = Range.Begin;
    CallSite Site{.Range = Range, .Name = {Class->Name, Range}, .ArgumentSyntax = Syntax.Arguments};
    const Expr *Object = completeOperand(
        C, createObject(C, Site, Class->Type, nullptr, Syntax.Body, C.AST.copy(InitialFields)));
    Body.push_back(makeStore(C, makePlace(C, Constant, Range), convert(C, Object, Class->Type)));
  }
}

} // namespace mincc::sema::java
