// Compares the signatures of generic methods as members of a class (JLS 8.4.2, 8.4.4).
#include "Signatures.h"

#include "../../Core/Overload.h"
#include "../Java.h"
#include "Types.h"

namespace mincc::sema::java {

/// Returns the erasure of a type in \p Method's signature, as a member of \p Class.
static const Type *eraseAsMember(Checker &C, const Type *T, const FunctionDecl *Method,
                                 ClassDecl *Class) {
  if (const auto *Array = dyn_cast<ArrayType>(T); Array && T->IsGeneric)
    return C.AST.getArrayType(eraseAsMember(C, Array->Element, Method, Class));
  const auto *Variable = dyn_cast<VariableType>(T);
  if (Variable && llvm::is_contained(Method->TypeParameters, Variable))
    return eraseAsMember(C, Variable->Upper, Method, Class);
  return C.AST.erase(Variable ? getMemberType(C, Class->Type, Method->Class, T) : T);
}

/// \p T, from the signature of \p From, as a member of \p Class and with \p To's type parameters.
static const Type *adaptType(Checker &C, const Type *T, const FunctionDecl *From,
                             const FunctionDecl *To, ClassDecl *Class) {
  return substitute(C, getMemberType(C, Class->Type, From->Class, T), From->TypeParameters,
                    SmallVector<const Type *, 2>(To->TypeParameters));
}

bool haveSameTypeParameters(Checker &C, const FunctionDecl *A, const FunctionDecl *B,
                            ClassDecl *Class) {
  return std::ranges::equal(A->TypeParameters, B->TypeParameters,
                            [&](const VariableType *X, const VariableType *Y) {
                              const Type *First = adaptType(C, X->Upper, A, A, Class),
                                         *Second = adaptType(C, Y->Upper, B, A, Class);
                              return isSubtype(C, First, Second) && isSubtype(C, Second, First);
                            });
}

bool haveSameSignature(Checker &C, const FunctionDecl *A, const FunctionDecl *B, ClassDecl *Class) {
  return A->Parameters.size() == B->Parameters.size() && !hasInvalidParameter(A) &&
         !hasInvalidParameter(B) && haveSameTypeParameters(C, A, B, Class) &&
         std::ranges::equal(A->Parameters, B->Parameters, [&](VarDecl *X, VarDecl *Y) {
           return isSameType(C, adaptType(C, X->Type, A, A, Class),
                             adaptType(C, Y->Type, B, A, Class));
         });
}

bool haveSameMemberErasure(Checker &C, const FunctionDecl *Method, const FunctionDecl *Base,
                           ClassDecl *Class) {
  auto HaveSameErasure = [&](VarDecl *A, VarDecl *B) {
    const Type *Erased = eraseAsMember(C, A->Type, Method, Class);
    return Erased == eraseAsMember(C, B->Type, Base, Class) || Erased->isError() ||
           B->Type->isError();
  };
  // The order of the bounds of a type parameter changes its erasure, but not the signature.
  auto HasSeveralBounds = [](const VariableType *T) { return isa<IntersectionType>(T->Upper); };
  return std::ranges::equal(Method->Parameters, Base->Parameters, HaveSameErasure) ||
         (llvm::any_of(Method->TypeParameters, HasSeveralBounds) &&
          haveSameSignature(C, Method, Base, Class));
}

} // namespace mincc::sema::java
