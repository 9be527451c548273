// Checks calls of C functions. No source language has an address-of operator, so the argument for a
// pointer parameter is converted to a pointer here. Everything else is checked as in any call.
#include "../Build.h"
#include "../Conversion.h"
#include "../Expression.h"
#include "../Invocation.h"
#include "../Lookup.h"
#include "../Operand.h"
#include "../Overload.h"
#include "../Place.h"
#include "Foreign.h"

#include "mincc/Sema/ForeignDiagnostics.h"

namespace mincc::sema {
namespace {

class PointerArgumentConverter {
public:
  explicit PointerArgumentConverter(Checker &C) : C(C) {}

  /// Converts \p Argument to the type \p Pointer, or returns it unchanged if no rule applies.
  Operand adapt(const Operand &Argument, const ForeignPointerType *Pointer) {
    const Expr *Value = Argument.Value;
    if (!Value || Value->isError() || Argument.Mode > PassingMode::Variable)
      return Argument;
    if (Argument.Mode == PassingMode::Variable)
      return passVarArgument(Value, Pointer);
    if (isConvertible(C, Value, Pointer, ConversionContext::Loose))
      return Argument;
    if (const Expr *Address = passContents(Value, Pointer))
      return Address;
    const Expr *Address = passImplicitAddress(Value, Pointer);
    if (Address && C.Env.CInterop.MarksVariableArguments)
      return C.error(Argument.Range, diag::ArgumentNeedsMode, PassingMode::Variable);
    return Address ? Address : Argument;
  }

  /// Appends to \p Call the copy-out stores for the arguments that passCopy handled.
  const Expr *finish(const Expr *Call) {
    if (CopyOutStores.empty())
      return Call;
    SmallVector<const Stmt *> Body;
    const Expr *Value = nullptr;
    if (Call->Type->isVoid()) {
      Body.push_back(makeSyntheticStmt<ExprStmt>(C, Call));
      Value = cast<ExprStmt>(CopyOutStores.pop_back_val())->Value;
    } else {
      Value = materializeTemporary(C, Call, Body);
    }
    Body.append(CopyOutStores);
    return C.AST.makeExpr<BlockExpr>(Call->Range, Call->Type, makeBlock(C, Body), Value);
  }

private:
  const Expr *takeAddress(const Expr *E, const ForeignPointerType *Pointer) {
    return makeConversion(C, Conversion::Address, E, Pointer);
  }

  static bool canPointInto(const ForeignPointerType *Pointer, const Type *T) {
    const auto *Array = dyn_cast<FixedArrayType>(T);
    return canPointTo(Pointer, T) || (Array && canPointInto(Pointer, Array->Element));
  }

  /// Returns true if \p Place is a variable or a field of one, and so can be evaluated twice. An
  /// array element is excluded because the callee may access adjacent elements.
  static bool isVariableOrField(const Expr *Place) {
    while (const auto *Field = dyn_cast<FieldExpr>(Place))
      Place = isa<LoadExpr>(Field->Base) ? cast<LoadExpr>(Field->Base)->Place : Field->Base;
    return isa<VariableExpr>(Place);
  }

  /// Passes \p Place by copy-in/copy-out, through a temporary of the C integer type. Both
  /// conversions are range-checked.
  const Expr *passCopy(const Expr *Place, const ForeignPointerType *Pointer) {
    VarDecl *Copy = makeTemporary(C, Pointer->Pointee);
    Copy->IsAssigned = true;
    if (!Pointer->NonConst)
      CopyOutStores.push_back(
          makeStore(C, Place, convertFromCInteger(C, makeRead(C, Copy, Place->Range))));
    return makeSequence(
        C, makeSyntheticStmt<DeclareStmt>(C, Copy, convert(C, load(C, Place), Copy->Type)),
        takeAddress(makePlace(C, Copy, Place->Range), Pointer));
  }

  /// Returns null if \p Pointer cannot point to \p Place.
  const Expr *passPlace(const Expr *Place, const ForeignPointerType *Pointer) {
    if (Place->Type == C.Integer && Pointer->Pointee && isCInteger(Pointer->Pointee))
      return isVariableOrField(Place) ? passCopy(Place, Pointer) : nullptr;
    return canPointInto(Pointer, Place->Type) ? takeAddress(Place, Pointer) : nullptr;
  }

  const Expr *passVarArgument(const Expr *Place, const ForeignPointerType *Pointer) {
    if (const Expr *Address = passPlace(Place, Pointer))
      return Address;
    Diagnostic &D = C.report(Place->Range, diag::AddressType, Place->Type, Pointer);
    if (Pointer->Pointee && Pointer->Pointee->isNumeric() &&
        (isa<FixedArrayType>(Place->Type) || isa<IndexExpr>(Place)))
      D.note(Place->Range, diag::ElementsNeedCType, Pointer->Pointee);
    return C.error(Place->Range);
  }

  const Expr *passImplicitAddress(const Expr *Value, const ForeignPointerType *Pointer) {
    const auto *Load = dyn_cast<LoadExpr>(stripCIntegerConversion(Value));
    // A scalar passed for a `void *` is more likely an error than a request for its address.
    if (!Load || (!Load->Type->isAggregate() && Pointer->Pointee == C.AST.VoidType))
      return nullptr;
    const Expr *Address = passPlace(Load->Place, Pointer);
    if (VarDecl *Root = getRootVariable(Load->Place); Root && Address)
      Root->IsAssigned = true;
    return Address;
  }

  /// Returns the address of the elements of a heap array, or of a record or fixed array that is
  /// passed as a pointer to const; otherwise null.
  const Expr *passContents(const Expr *Value, const ForeignPointerType *Pointer) {
    if (const auto *Array = dyn_cast<ArrayType>(Value->Type))
      return canPointInto(Pointer, Array->Element) ? takeAddress(Value, Pointer) : nullptr;
    if (!Pointer->NonConst || !Pointer->Pointee || !Value->Type->isAggregate())
      return nullptr;
    const auto *Array = dyn_cast<FixedArrayType>(Value->Type);
    if (Array && Array->Element == Pointer->Pointee &&
        Array->Element == C.Env.literalType(syntax::LiteralKind::Character))
      return takeAddress(appendNul(Value, Array->Element), Pointer);
    if (canPointInto(Pointer, Value->Type))
      return takeAddress(isa<LoadExpr>(Value) ? cast<LoadExpr>(Value)->Place : Value, Pointer);
    // An aggregate literal is converted to the element or field types that the C function expects.
    const Type *Expected =
        Array ? C.AST.getFixedArrayType(Pointer->Pointee, Array->Length) : Pointer->Pointee;
    return isForeignLiteralConvertible(C, Value, Expected)
               ? takeAddress(convert(C, Value, Expected), Pointer)
               : nullptr;
  }

  /// Appends a NUL terminator to a character array, the only string type of some languages.
  const Expr *appendNul(const Expr *Text, const Type *Character) {
    const Type *Terminated =
        C.AST.getRecordType({{C.name("text"), {}, Text->Type}, {C.name("nul"), {}, Character}});
    return C.AST.makeExpr<AggregateExpr>(
        Text->Range, Terminated, C.AST.list({Text, makeConstant(C, Character, 0, Text->Range)}));
  }

  Checker &C;
  SmallVector<const Stmt *> CopyOutStores;
};

} // namespace

const Expr *callForeign(Checker &C, CallSite &Site, FunctionDecl *Function) {
  PointerArgumentConverter Pointers(C);
  if (Site.ArgumentSyntax.size() == Function->Parameters.size())
    for (auto [Syntax, Parameter] : llvm::zip_equal(Site.ArgumentSyntax, Function->Parameters)) {
      Operand Argument = checkOperand(C, Syntax);
      const auto *Pointer = dyn_cast<ForeignPointerType>(Parameter->Type);
      Site.Arguments.push_back(Pointer ? Pointers.adapt(Argument, Pointer) : Argument);
    }
  Operand Call = checkInvocation(C, Site, Function, [&](const Signature &, ExprList Arguments) {
    return makeDirectCall(C, Function, nullptr, Arguments, Site.Range);
  });
  return Pointers.finish(Call.Value);
}

bool callsForeign(Checker &C, const syntax::CallExpr *E) {
  const auto *Name = dyn_cast<syntax::NameExpr>(E->Callee);
  if (!C.Env.Foreign || !Name)
    return false;
  const Decl *Callee = lookup(C, {Name->Id, Name->Range}, NameSpace::Function).Declaration;
  return Callee && Callee->IsForeign;
}

FunctionDecl *wrapForeign(Checker &C, FunctionDecl *Function, SourceRange Range) {
  auto *Wrapper = C.AST.makeDecl<FunctionDecl>(Function->Name, Range);
  Wrapper->Role = FunctionRole::Synthetic;
  SmallVector<VarDecl *> Parameters;
  SmallVector<const Expr *> Arguments;
  for (const VarDecl *CParameter : Function->Parameters) {
    VarDecl *Parameter = Parameters.emplace_back(C.AST.make<VarDecl>(*CParameter));
    Parameter->Owner = Wrapper;
    Parameter->Type = isCInteger(CParameter->Type) ? C.Integer : CParameter->Type;
    Arguments.push_back(convert(C, makeRead(C, Parameter, Range), CParameter->Type));
  }
  const Expr *Value =
      convertFromCInteger(C, makeDirectCall(C, Function, nullptr, Arguments, Range));
  Wrapper->Parameters = C.AST.copy(Parameters);
  Wrapper->Result = Value->Type;
  if (Value->Type->isVoid())
    Wrapper->Body = makeSyntheticStmt<ExprStmt>(C, Value);
  else
    Wrapper->Body = makeSyntheticStmt<ReturnStmt>(C, Value);
  return Wrapper;
}

} // namespace mincc::sema
