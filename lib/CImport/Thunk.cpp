// Builds a thunk as a Clang AST, not as text, because C cannot name every type that a header uses.
#include "Thunk.h"

#include "clang/AST/ASTContext.h"
#include "clang/AST/Expr.h"

namespace mincc::cimport {
namespace {

using clang::QualType;

class ThunkBuilder {
public:
  ThunkBuilder(clang::ASTContext &Context, clang::Expr *Target)
      : Context(Context), Target(Target),
        Signature(Target->getType()->getAs<clang::FunctionType>()),
        Result((Signature ? Signature->getReturnType() : Target->getType()).getUnqualifiedType()) {}

  clang::FunctionDecl *build(StringRef Symbol) {
    SmallVector<QualType> Types;
    if (Result->isRecordType())
      Types.push_back(Result);
    if (const auto *Prototype = dyn_cast_if_present<clang::FunctionProtoType>(Signature))
      llvm::append_range(Types, Prototype->param_types());
    clang::FunctionDecl *Thunk = declareThunk(Symbol, Types);

    SmallVector<clang::Expr *> LValues;
    for (auto [Parameter, T] : llvm::zip_equal(Thunk->parameters(), Types))
      LValues.push_back(T->isRecordType() ? makeDeref(makeLoad(makeDeclRef(Parameter)), T)
                                          : makeDeclRef(Parameter));
    clang::Stmt *Body = nullptr;
    if (Result->isRecordType())
      Body = clang::BinaryOperator::Create(
          Context, LValues.front(), makeCallOrValue(ArrayRef(LValues).drop_front()),
          clang::BO_Assign, Result, clang::VK_PRValue, clang::OK_Ordinary, {}, {});
    else
      Body = clang::ReturnStmt::Create(Context, {}, makeCallOrValue(LValues),
                                       /*NRVOCandidate=*/nullptr);
    Thunk->setBody(clang::CompoundStmt::Create(Context, Body, {}, {}, {}));
    return Thunk;
  }

private:
  clang::FunctionDecl *declareThunk(StringRef Symbol, SmallVector<QualType> Types) {
    for (QualType &T : Types)
      T = T->isRecordType() ? Context.getPointerType(T) : T;
    QualType ThunkType =
        Context.getFunctionType(Result->isRecordType() ? Context.VoidTy : Result, Types, {});
    auto *Thunk = clang::FunctionDecl::Create(Context, Context.getTranslationUnitDecl(), {}, {},
                                              &Context.Idents.get(Symbol), ThunkType,
                                              /*TInfo=*/nullptr, clang::SC_Extern);
    SmallVector<clang::ParmVarDecl *> Parameters;
    for (auto [Index, T] : llvm::enumerate(Types)) {
      Parameters.push_back(clang::ParmVarDecl::Create(Context, Thunk, {}, {}, /*Id=*/nullptr, T,
                                                      /*TInfo=*/nullptr, clang::SC_None,
                                                      /*DefArg=*/nullptr));
      Parameters.back()->setScopeInfo(0, Index);
      Parameters.back()->setIsUsed();
    }
    Thunk->setParams(Parameters);
    return Thunk;
  }

  clang::Expr *makeDeclRef(clang::ParmVarDecl *Parameter) {
    return clang::DeclRefExpr::Create(
        Context, {}, {}, Parameter, /*RefersToEnclosingVariableOrCapture=*/false,
        clang::SourceLocation(), Parameter->getType(), clang::VK_LValue);
  }

  clang::Expr *makeImplicitCast(clang::Expr *E, clang::CastKind Kind, QualType To) {
    return clang::ImplicitCastExpr::Create(Context, To, Kind, E, /*BasePath=*/nullptr,
                                           clang::VK_PRValue, {});
  }

  clang::Expr *makeLoad(clang::Expr *LValue) {
    return makeImplicitCast(LValue, clang::CK_LValueToRValue,
                            LValue->getType().getUnqualifiedType());
  }

  clang::Expr *makeDeref(clang::Expr *Pointer, QualType Pointee) {
    return clang::UnaryOperator::Create(Context, Pointer, clang::UO_Deref, Pointee,
                                        clang::VK_LValue, clang::OK_Ordinary, {},
                                        /*CanOverflow=*/false, {});
  }

  clang::Expr *makeCallOrValue(ArrayRef<clang::Expr *> LValues) {
    if (!Signature)
      return Target;
    SmallVector<clang::Expr *> Arguments;
    for (clang::Expr *LValue : LValues)
      Arguments.push_back(makeLoad(LValue));
    clang::Expr *Callee = makeImplicitCast(Target, clang::CK_FunctionToPointerDecay,
                                           Context.getPointerType(Target->getType()));
    return clang::CallExpr::Create(Context, Callee, Arguments, Result, clang::VK_PRValue, {}, {});
  }

  clang::ASTContext &Context;
  clang::Expr *Target;
  const clang::FunctionType *Signature; ///< Null if the target is a value.
  QualType Result;
};

} // namespace

clang::FunctionDecl *makeThunk(clang::ASTContext &Context, clang::Expr *Target, StringRef Symbol) {
  return ThunkBuilder(Context, Target).build(Symbol);
}

} // namespace mincc::cimport
