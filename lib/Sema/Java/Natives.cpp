// Synthesises the body of a native method: it converts the arguments, calls the C function and
// converts the result. The method's signature determines the mapping of each C type, so the program
// never names one.
#include "../Classes/ClassInfo.h"
#include "../Classes/Members.h"
#include "../Classes/New.h"
#include "../Core/Build.h"
#include "../Core/Expression.h"
#include "../Core/Foreign/Foreign.h"
#include "../Core/Operand.h"
#include "../Core/Overload.h"
#include "Java.h"
#include "MethodCall.h"
#include "Reflection/Reflection.h"

#include "mincc/Sema/ForeignDiagnostics.h"

namespace mincc::sema::java {
namespace {

/// Each conversion returns null if the two types do not correspond.
class NativeConverter {
public:
  NativeConverter(Checker &C, SourceRange Range) : C(C), Range(Range) {}

  /// \p E has no effects, and may be evaluated more than once.
  const Expr *toC(const Expr *E, const Type *To) {
    if (const Expr *Scalar = convertScalar(E, To))
      return Scalar;
    if (const auto *Struct = dyn_cast<RecordType>(To))
      return toStruct(E, Struct);
    const auto *Pointer = dyn_cast<ForeignPointerType>(To);
    const Expr *Contents = Pointer ? findContents(E, Pointer) : nullptr;
    return Contents ? makeConversion(C, Conversion::Address, Contents, To) : nullptr;
  }

  const Expr *fromC(const Expr *E, const Type *To) {
    if (const Expr *Scalar = convertScalar(E, To))
      return Scalar;
    if (const auto *Struct = dyn_cast<RecordType>(E->Type))
      return fromStruct(E, Struct, To);
    const auto *Pointer = dyn_cast<ForeignPointerType>(E->Type);
    if (!Pointer || !isString(To) || !pointsToBytes(Pointer))
      return nullptr;
    return invokeSupport(C, "fromC", convertScalar(E, getHandleType()), Range);
  }

private:
  /// A program holds a C pointer as an integer that is wide enough on both targets.
  const Type *getHandleType() const { return C.Env.literalType(syntax::LiteralKind::Long); }
  bool isString(const Type *T) { return isKnownClass(C, T, KnownClass::String); }

  const Expr *convertScalar(const Expr *E, const Type *To) {
    const Type *From = E->Type;
    if (From == To)
      return E;
    bool Corresponds = (From->Kind == TypeKind::Integer && To->Kind == TypeKind::Integer) ||
                       (From == getHandleType() && isa<ForeignPointerType>(To)) ||
                       (To == getHandleType() && isa<ForeignPointerType>(From));
    return Corresponds ? makeConversion(C, Conversion::Checked, E, To) : nullptr;
  }

  /// Returns the value whose address is passed for \p E, or null.
  const Expr *findContents(const Expr *E, const ForeignPointerType *Pointer) {
    if (const auto *Array = dyn_cast<ArrayType>(E->Type))
      return canPointTo(Pointer, Array->Element) ? E : nullptr;
    if (isString(E->Type))
      return acceptsCString(Pointer) ? invokeSupport(C, "toC", E, Range) : nullptr;
    // A record cannot change, so C may only read it.
    const auto *Struct = dyn_cast_if_present<RecordType>(Pointer->Pointee);
    if (!Struct || !Pointer->NonConst || Depth != 0)
      return nullptr;
    return toStruct(E, Struct);
  }

  /// Returns the components of \p T, if it is a record class with one for each member of \p Struct.
  ArrayRef<FieldDecl *> findComponents(const Type *T, const RecordType *Struct) {
    const auto *Class = dyn_cast<ClassType>(T);
    if (!Class || Class->Class->TagKind != ClassKind::Record || Struct->Foreign->HasOverlap ||
        Struct->Foreign->HasOmittedMembers || Class->Class->Fields.size() != Struct->Fields.size())
      return {};
    for (FieldDecl *Component : Class->Class->Fields)
      completeField(C, Component);
    return Class->Class->Fields;
  }

  const Expr *toStruct(const Expr *E, const RecordType *Struct) {
    llvm::SaveAndRestore Nested(Depth, Depth + 1);
    SmallVector<const Expr *> Parts;
    for (auto [Component, Member] : llvm::zip(findComponents(E->Type, Struct), Struct->Fields))
      Parts.push_back(toC(makeLoad(C, makeField(C, E, Component)), Member->Type));
    if (Parts.empty() || llvm::is_contained(Parts, nullptr))
      return nullptr;
    return C.AST.makeExpr<AggregateExpr>(Range, Struct, C.AST.copy(Parts));
  }

  const Expr *fromStruct(const Expr *E, const RecordType *Struct, const Type *To) {
    SmallVector<const Stmt *, 1> Steps;
    const Expr *Temporary = cast<LoadExpr>(materializeTemporary(C, E, Steps))->Place;
    CallSite Site{.Range = Range, .Name = {{}, Range}, .Owner = To};
    for (auto [Component, Member] : llvm::zip(findComponents(To, Struct), Struct->Fields)) {
      const Expr *Part = fromC(makeLoad(C, makeField(C, Temporary, Member)), Component->Type);
      if (!Part)
        return nullptr;
      Site.Arguments.push_back(Part);
    }
    if (Site.Arguments.empty())
      return nullptr;
    Site.Name.Id = cast<ClassType>(To)->Class->Name;
    Operand Object =
        createObject(C, Site, cast<ClassType>(To), /*Outer=*/nullptr, /*Body=*/nullptr);
    return makeSequence(C, Steps.front(), completeOperand(C, Object, To));
  }

  Checker &C;
  SourceRange Range;
  unsigned Depth = 0; ///< How many structs enclose the value. Only an argument can point at one.
};

} // namespace

const Stmt *bindNative(Checker &C, MethodInfo *Method) {
  if (Method->Class->BinaryName == "mincc.Metadata")
    return declareGeneratedMethod(C, Method);
  if (!Method->Symbol.empty())
    return nullptr;
  ForeignNames *Names = Method->isStatic() ? C.Env.Foreign : nullptr;
  auto *Function = dyn_cast_if_present<FunctionDecl>(
      Names ? Names->find(Method->Name, ForeignSpace::Value) : nullptr);
  if (!Function) {
    if (Names && Names->diagnoseName({Method->Name, Method->Range}, ForeignSpace::Value))
      return nullptr;
    Method->IsMissing = C.UsesMissingDecl = true;
    return makeUnsupportedBody(C, Method);
  }
  if (Function->Parameters.size() != Method->Parameters.size()) {
    C.report(Method->Range, diag::NativeParameterCount, Method->Name, Function->Parameters.size(),
             Method->Parameters.size());
    return nullptr;
  }
  NativeConverter Converter(C, Method->Range);
  SmallVector<const Expr *> Arguments;
  for (auto [Parameter, CParameter] : llvm::zip_equal(Method->Parameters, Function->Parameters)) {
    Arguments.push_back(Converter.toC(makeRead(C, Parameter, Parameter->Range), CParameter->Type));
    if (!Arguments.back() && !Parameter->Type->isError())
      C.report(Parameter->Range, diag::NativeParameterType, Parameter->Type, CParameter->Type);
  }
  if (llvm::is_contained(Arguments, nullptr) || Method->Result->isError())
    return nullptr;

  const Expr *Call = makeDirectCall(C, Function, nullptr, Arguments, Method->Range);
  if (Method->Result->isVoid())
    return makeSyntheticStmt<ExprStmt>(C, Call);
  if (const Expr *Result = Converter.fromC(Call, Method->Result))
    return makeSyntheticStmt<ReturnStmt>(C, Result);
  C.report(Method->Range, diag::NativeResultType, Function->Result, Method->Result);
  return nullptr;
}

} // namespace mincc::sema::java
