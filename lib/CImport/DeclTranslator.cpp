// Functions and non-constant values are accessed through thunks.
#include "DeclTranslator.h"

#include "Thunk.h"
#include "mincc/CImport/Diagnostics.h"

#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "clang/AST/Expr.h"

namespace mincc::cimport {

using clang::QualType;

using KeywordType = std::pair<StringRef, clang::CanQualType clang::ASTContext::*>;
static constexpr KeywordType KeywordTypes[] = {
    {"void", &clang::ASTContext::VoidTy},
    {"bool", &clang::ASTContext::BoolTy},
    {"char", &clang::ASTContext::CharTy},
    {"signed_char", &clang::ASTContext::SignedCharTy},
    {"unsigned_char", &clang::ASTContext::UnsignedCharTy},
    {"short", &clang::ASTContext::ShortTy},
    {"unsigned_short", &clang::ASTContext::UnsignedShortTy},
    {"int", &clang::ASTContext::IntTy},
    {"unsigned_int", &clang::ASTContext::UnsignedIntTy},
    {"long", &clang::ASTContext::LongTy},
    {"unsigned_long", &clang::ASTContext::UnsignedLongTy},
    {"long_long", &clang::ASTContext::LongLongTy},
    {"unsigned_long_long", &clang::ASTContext::UnsignedLongLongTy},
    {"float", &clang::ASTContext::FloatTy},
    {"double", &clang::ASTContext::DoubleTy}};

SmallVector<StringRef> DeclTranslator::listKeywordTypes() {
  return SmallVector<StringRef>(llvm::make_first_range(KeywordTypes));
}

template <typename T>
static T *makeForeignDecl(ASTContext &AST, Identifier Name) {
  T *D = AST.makeDecl<T>(Name, {});
  D->IsForeign = true;
  return D;
}

Imported DeclTranslator::importType(const TypeName &CName, Identifier Name) {
  clang::ASTContext &Context = Headers.getContext();
  const auto *Keyword = std::ranges::find(KeywordTypes, CName.Base, &KeywordType::first);
  QualType CType;
  if (const clang::TypeDecl *Declared = Headers.findType(CName.Base))
    CType = Context.getTypeDeclType(Declared);
  else if (Keyword != std::end(KeywordTypes))
    CType = Context.*Keyword->second;
  else
    return {};
  if (CName.IsConst)
    CType.addConst();
  for (unsigned Depth = 0; Depth != CName.PointerDepth; ++Depth)
    CType = Context.getPointerType(CType);

  const Type *T = Types.translate(CType);
  if (!T || T->isVoid())
    return {nullptr, Types.getImportFailure(CType)};
  auto *Alias = makeForeignDecl<TypeAliasDecl>(AST, Name);
  Alias->Aliased = T;
  return {Alias};
}

FunctionDecl *DeclTranslator::declareThunk(clang::Expr *Target, StringRef CName, Identifier Name) {
  auto *Thunk = makeForeignDecl<FunctionDecl>(AST, Name);
  // Two spellings can denote one function, and each gets its own thunk.
  std::string Symbol = ("mincc_c." + CName).str();
  Thunk->Symbol =
      AST.Names.get(CName == Name.str() ? Symbol : Symbol + "." + Name.str().str()).str();
  ThunkTargets[Thunk] = Target;
  return Thunk;
}

void DeclTranslator::defineThunk(const FunctionDecl *Function) {
  Headers.define(makeThunk(Headers.getContext(), ThunkTargets.at(Function), Function->Symbol));
}

Imported DeclTranslator::importFunction(clang::Expr *Target, StringRef CName, Identifier Name) {
  const auto *Signature = Target->getType()->castAs<clang::FunctionType>();
  const auto *Prototype = dyn_cast<clang::FunctionProtoType>(Signature);
  if (Prototype && Prototype->isVariadic())
    return {nullptr, {&diag::VariadicInC}};
  // The thunk's frame would no longer exist at the second return.
  if (const clang::Decl *Callee = Target->getReferencedDeclOfCallee();
      Callee && Callee->hasAttr<clang::ReturnsTwiceAttr>())
    return {nullptr, {&diag::ReturnsTwiceInC}};

  FunctionDecl *Function = declareThunk(Target, CName, Name);
  Function->Result = Types.translate(Signature->getReturnType());
  if (!Function->Result)
    return {nullptr, Types.getImportFailure(Signature->getReturnType())};
  SmallVector<VarDecl *> Parameters;
  for (QualType CType : Prototype ? Prototype->getParamTypes() : ArrayRef<QualType>()) {
    VarDecl *Parameter = Parameters.emplace_back(AST.makeDecl<VarDecl>({}, {}));
    Parameter->Storage = StorageClass::Parameter;
    Parameter->Owner = Function;
    Parameter->Type = Types.translate(CType);
    if (!Parameter->Type)
      return {nullptr, Types.getImportFailure(CType)};
  }
  Function->Parameters = AST.copy(Parameters);
  return {Function};
}

/// Returns null unless \p Value is an integer constant or a null pointer constant.
const Expr *DeclTranslator::translateConstant(const clang::Expr *Value, const Type *T) {
  clang::ASTContext &Context = Headers.getContext();
  if (isa<ForeignPointerType>(T) &&
      Value->isNullPointerConstant(Context, clang::Expr::NPC_NeverValueDependent))
    return AST.makeExpr<NullExpr>({}, T);
  clang::Expr::EvalResult Result;
  if (!Value->getType()->isIntegerType() || !Value->EvaluateAsInt(Result, Context))
    return nullptr;
  return AST.makeExpr<ConstantExpr>(
      {}, T, static_cast<int64_t>(Result.Val.getInt().extOrTrunc(64).getZExtValue()));
}

Imported DeclTranslator::importValue(StringRef CName, Identifier Name) {
  switch (Headers.classifyValue(CName)) {
  case ValueKind::None:
    return {};
  case ValueKind::MacroWithParameters:
    return {nullptr, {&diag::MacroWithParameters}};
  case ValueKind::Value:
    break;
  }
  clang::Expr *Value = Headers.parseValue(CName);
  if (!Value)
    return {nullptr, {&diag::MacroNotAValue}};
  if (Value->getType()->isFunctionType())
    return importFunction(Value, CName, Name);

  const Type *T = Types.translate(Value->getType());
  if (!T)
    return {nullptr, Types.getImportFailure(Value->getType())};
  auto *Variable = makeForeignDecl<VarDecl>(AST, Name);
  Variable->Modifiers = {Modifier::Final};
  Variable->Storage = StorageClass::Global;
  Variable->Type = T;
  Variable->Constant = translateConstant(Value, T);
  if (!Variable->Constant) {
    FunctionDecl *Reader = declareThunk(Value, CName, Name);
    Reader->Result = T;
    Variable->Constant = AST.makeExpr<CallExpr>({}, T, Reader);
  }
  return {Variable};
}

} // namespace mincc::cimport
