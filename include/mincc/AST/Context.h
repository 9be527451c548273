// Owns the typed AST of one compilation, and uniques its types.
#pragma once

#include "mincc/AST/Stmt.h"

#include "llvm/ADT/DenseMap.h"

namespace mincc {

struct NamedField {
  Identifier Name;
  SourceRange Range;
  const mincc::Type *Type;
};

class ASTContext : public Arena {
public:
  explicit ASTContext(IdentifierTable &Names) : Names(Names) {}

  IdentifierTable &Names;
  const BuiltinType *const ErrorType = makeBuiltinType(TypeKind::Error, "<error>");
  const BuiltinType *const TypeNameType = makeBuiltinType(TypeKind::TypeName, "type name");
  const BuiltinType *const VoidType = makeBuiltinType(TypeKind::Void, "void");
  const BuiltinType *const NullType = makeBuiltinType(TypeKind::Null, "null");

  template <typename T, typename... Args>
  T *makeExpr(SourceRange Range, const Type *Ty, Args &&...Members) {
    return make<T>(typename T::OfKind{{T::StaticKind, Range, Ty}}, std::forward<Args>(Members)...);
  }
  template <typename T, typename... Args>
  T *makeStmt(SourceRange Range, Args &&...Members) {
    return make<T>(typename T::OfKind{{T::StaticKind, Range}}, std::forward<Args>(Members)...);
  }
  template <typename T>
  T *makeDecl(Identifier Name, SourceRange Range) {
    T *D = make<T>();
    D->Kind = T::StaticKind;
    D->Name = Name;
    D->Range = Range;
    return D;
  }

  /// Creates an unnamed synthetic parameter of \p Owner.
  VarDecl *makeParameter(FunctionDecl *Owner, ParameterType Declared) {
    auto *D = makeDecl<VarDecl>({}, {});
    D->Type = Declared.Type;
    D->Mode = Declared.Mode;
    D->Storage = StorageClass::Parameter;
    D->Owner = Owner;
    return D;
  }

  /// Creates an unnamed synthetic local variable of \p Owner.
  VarDecl *makeTemporary(FunctionDecl *Owner, const Type *T) {
    auto *D = makeDecl<VarDecl>({}, {});
    D->Type = T;
    D->Owner = Owner;
    return D;
  }

  // Each call of a `make` function returns a distinct type.
  const BuiltinType *makeBuiltinType(TypeKind Kind, StringRef Name, unsigned Bits = 0,
                                     bool IsSigned = false);
  const RecordType *makeRecordType(Identifier Tag, ArrayRef<NamedField> Fields,
                                   const ForeignLayout *Foreign = nullptr);
  VariableType *makeVariableType(Identifier Name, SourceRange Range, VariableRole Role);

  // A `get` function returns the uniqued type for its arguments.
  const FixedArrayType *getFixedArrayType(const Type *Element, uint64_t Length);
  const RecordType *getRecordType(ArrayRef<NamedField> Fields);
  const RoutineType *getRoutineType(ArrayRef<ParameterType> Parameters, const Type *Result);
  const RoutineType *getRoutineType(const FunctionDecl *Function);
  const ArrayType *getArrayType(const Type *Element);
  const ClassType *getClassType(ClassDecl *Class, ArrayRef<const Type *> Arguments = {});
  const IntersectionType *getIntersectionType(ArrayRef<const Type *> Parts);
  const WildcardType *getWildcardType(WildcardKind Direction, const Type *Bound);

  /// Returns true if any array or class type exists. Otherwise the program needs no heap.
  bool hasReferenceTypes() const {
    return llvm::any_of(Types, [](const auto &Entry) { return Entry.second->isReference(); });
  }

  /// Returns the erasure of \p T (JLS 4.6): without type arguments, and with each type variable
  /// replaced by its first bound.
  const Type *erase(const Type *T);

private:
  /// A type's kind and components.
  using TypeKey = SmallVector<uint64_t, 8>;
  template <typename T, typename CreateFn>
  const T *getOrCreateType(const TypeKey &Key, CreateFn Create);
  template <typename T, typename... Args>
  T *makeType(bool IsGeneric, Args &&...Members);

  llvm::DenseMap<ArrayRef<uint64_t>, const Type *> Types;
};

} // namespace mincc
