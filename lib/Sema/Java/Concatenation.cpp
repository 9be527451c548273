// Checks string concatenation (JLS 15.18.1), and folds that of constants.
#include "Concatenation.h"

#include "../Classes/Constructors.h"
#include "ConstantText.h"
#include "ImplicitCall.h"
#include "Java.h"
#include "State.h"

#include "mincc/AST/Sugar.h"

#include "llvm/Support/ConvertUTF.h"

namespace mincc::sema::java {

const Expr *makeStringConstant(Checker &C, std::u16string_view Text, SourceRange Range) {
  return C.AST.makeExpr<StringExpr>(Range, getKnownType(C, KnownClass::String),
                                    std::u16string_view(C.AST.copy(Text).data(), Text.size()));
}

const Expr *makeString(Checker &C, StringRef Text, SourceRange Range) {
  SmallVector<llvm::UTF16, 32> Units;
  llvm::convertUTF8ToUTF16String(Text, Units);
  return makeStringConstant(C, std::u16string(Units.begin(), Units.end()), Range);
}

bool canConcatenate(Checker &C, const Type *Left, const Type *Right) {
  auto IsString = [&](const Type *T) { return isKnownClass(C, T, KnownClass::String); };
  return (IsString(Left) || IsString(Right)) && !Left->isVoid() && !Right->isVoid();
}

/// Appends \p Tail to the constant \p Left. A chain grows in one buffer, in linear time and space.
static const Expr *foldConcatenation(Checker &C, const Expr *Left, std::u16string Tail,
                                     SourceRange Range) {
  MutableArrayRef<char16_t> &Buffer = C.JavaState.ConstantText;
  size_t &Size = C.JavaState.ConstantTextSize;
  const auto *Head = dyn_cast<StringExpr>(Left);
  if (!Head || Head->Text.data() != Buffer.data() || Head->Text.size() != Size ||
      Size + Tail.size() > Buffer.size()) {
    Tail.insert(0, *getConstantText(Left));
    Buffer = C.AST.copy(std::u16string(Tail.size() * 2, u'\0'));
    Size = 0;
  }
  std::ranges::copy(Tail, Buffer.begin() + Size);
  Size += Tail.size();
  return C.AST.makeExpr<StringExpr>(Range, getKnownType(C, KnownClass::String),
                                    std::u16string_view(Buffer.data(), Size));
}

/// Returns true if \p E is a constant short enough to fold; lengths can double with each `+`. A
/// class file holds no longer one (JVMS 4.4.7), so concatenating those at run time is unobservable.
static bool isShortConstant(const Expr *E) {
  const auto *String = dyn_cast<StringExpr>(E);
  return String ? String->Text.size() <= UINT16_MAX : isa<ConstantExpr>(E);
}

/// Resolves the builder's overload for \p Part, and converts \p Part to its parameter type. Returns
/// null if \p Part is empty, or if it is invalid and has become an error node.
static FunctionDecl *resolveAppend(Checker &C, const Expr *&Part) {
  if (const auto *String = dyn_cast<StringExpr>(Part); String && String->Text.empty())
    return nullptr;
  const auto *Call = dyn_cast<CallExpr>(
      checkImplicitCall(C, getKnownType(C, KnownClass::Concat), "add", Part, Part->Range));
  Part = Call ? Call->Arguments.front() : C.recover(Part->Range, Part);
  return Call ? Call->Callee : nullptr;
}

const Expr *concatenate(Checker &C, const Expr *Left, const Expr *Right, SourceRange Range) {
  if (isShortConstant(Left) && isShortConstant(Right))
    return foldConcatenation(C, Left, *getConstantText(Right), Range);
  FunctionDecl *AppendLeft = isa<ConcatExpr>(Left) ? nullptr : resolveAppend(C, Left);
  FunctionDecl *AppendRight = resolveAppend(C, Right);
  if (Left->isError() || Right->isError())
    return C.recover(Range, {Left, Right});
  return C.AST.makeExpr<ConcatExpr>(
      Range, getKnownType(C, KnownClass::String), Left, Right, AppendLeft, AppendRight,
      getConstructors(C, getKnownClass(C, KnownClass::Concat)).front(),
      getLibraryMethod(C, KnownClass::Concat, "finish"));
}

} // namespace mincc::sema::java
