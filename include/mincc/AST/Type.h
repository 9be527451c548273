// Types. ASTContext uniques them, so type equivalence is pointer equality, except between wildcard
// types. Sizes and offsets belong to the Layout library.
#pragma once

#include "mincc/Basic/Arena.h"
#include "mincc/Basic/Identifier.h"
#include "mincc/Basic/Modifiers.h"
#include "mincc/Basic/Source.h"

#include <string>

namespace mincc {

struct ClassDecl;
struct Decl;
struct FieldDecl;

enum class TypeKind : uint8_t {
  Error,    ///< Of an invalid expression. Compatible with every type, so errors do not cascade.
  TypeName, ///< Of a type name used as a value. Compatible with no type.
  Void,
  Boolean,
  Integer,
  Float,
  Pointer, ///< A C pointer. The collector does not trace it.
  CString, ///< The address of a literal's bytes and a NUL. Equal literals share one address.
  FixedArray,
  Record,
  Routine,
  // References, each one pointer at run time:
  Null,
  Array,
  Class,
  Variable,
  Intersection,
  Wildcard, ///< Only ever a type argument.
};

struct Type {
  TypeKind Kind;
  /// True if substitution or erasure can change this type.
  bool IsGeneric = false;
  /// True if it is imported from C, or is a record or fixed array that contains such a type.
  bool IsForeign = false;
  /// The nesting depth of the array, record and parameterised types in it.
  unsigned Depth = 0;

  bool isError() const { return Kind == TypeKind::Error; }
  bool isVoid() const { return Kind == TypeKind::Void; }
  bool isBoolean() const { return Kind == TypeKind::Boolean; }
  bool isNumeric() const { return Kind == TypeKind::Integer || Kind == TypeKind::Float; }
  bool isPrimitive() const { return isBoolean() || isNumeric(); }
  /// Returns true for a composite type with value semantics.
  bool isAggregate() const { return Kind == TypeKind::FixedArray || Kind == TypeKind::Record; }
  bool isReference() const { return Kind >= TypeKind::Null; }
};

/// A type without components, with its name in the source language.
struct BuiltinType : Type {
  StringRef Name;
  unsigned Bits = 0; ///< Of an Integer or Float.
  bool IsSigned = false;

  static bool classof(const Type *T) {
    return T->Kind <= TypeKind::CString || T->Kind == TypeKind::Null;
  }
};

/// A program can store one of these, compare it and pass it on, but cannot dereference it.
struct ForeignPointerType : OfKind<BuiltinType, TypeKind::Pointer> {
  const Type *Pointee = nullptr; ///< Null if a program cannot hold a value of that type.
  /// For a pointer to const, the same type without `const`; otherwise null.
  const ForeignPointerType *NonConst = nullptr;
};

struct FixedArrayType : OfKind<Type, TypeKind::FixedArray> {
  const Type *Element;
  uint64_t Length;
  uint64_t ScalarCount; ///< See countScalars.
};

/// How the C compiler lays out a struct or union on the chosen target.
struct ForeignLayout {
  uint64_t Size;
  unsigned Alignment;
  ArrayRef<uint64_t> Offsets;     ///< By FieldDecl::Index.
  bool HasOverlap = false;        ///< True if fields share storage, as in a union.
  bool HasOmittedMembers = false; ///< True if some members could not be imported as fields.
};

/// A record with value semantics. It has name equivalence with a Tag, and structural without.
struct RecordType : OfKind<Type, TypeKind::Record> {
  Identifier Tag;
  ArrayRef<FieldDecl *> Fields;
  ArrayRef<FieldDecl *> FieldsByName; ///< The member table, sorted for findField.
  uint64_t ScalarCount;               ///< See countScalars.
  /// The name to show for a record without a tag: its only alias, if it has exactly one.
  mutable Identifier Alias;
  mutable unsigned AliasCount = 0;
  const ForeignLayout *Foreign = nullptr; ///< Set for a C record; Tag is then its full name.

  const FieldDecl *findField(Identifier Name) const;
};

struct ParameterType {
  const mincc::Type *Type; ///< A RoutineType for a Procedure or Function.
  PassingMode Mode = PassingMode::Value;
};

/// The signature of a routine that is passed as an argument. Its value is code and a static link.
struct RoutineType : OfKind<Type, TypeKind::Routine> {
  ArrayRef<ParameterType> Parameters;
  const Type *Result;
};

/// A reference to an array on the heap.
struct ArrayType : OfKind<Type, TypeKind::Array> {
  const Type *Element;
};

/// A reference to an object. A generic class without Arguments is a raw type.
struct ClassType : OfKind<Type, TypeKind::Class> {
  ClassDecl *Class;
  ArrayRef<const Type *> Arguments; ///< One for each of Class->TypeParameters, or none.
};

enum class VariableRole : uint8_t {
  Parameter, ///< Declared by a generic class or method.
  Capture,   ///< The result of capture conversion of a wildcard (JLS 5.1.10).
  Inference  ///< A type argument that is still being inferred.
};

struct VariableType : OfKind<Type, TypeKind::Variable> {
  Identifier Name;
  SourceRange Range;
  VariableRole Role;
  const Type *Upper = nullptr;    ///< Set after creation, since a bound can mention the variable.
  const Type *Lower = nullptr;    ///< Optional.
  const Type *Captured = nullptr; ///< The wildcard of a Capture.
};

struct IntersectionType : OfKind<Type, TypeKind::Intersection> {
  ArrayRef<const Type *> Parts; ///< A class, if there is one, comes first.
};

struct WildcardType : OfKind<Type, TypeKind::Wildcard> {
  WildcardKind Direction;
  const Type *Bound; ///< Null if Unbounded.
};

/// Returns the number of scalars in a \p T, saturating. Sema limits it, so that no size overflows.
uint64_t countScalars(const Type *T);

/// Returns \p T in the syntax of the source language, truncated if it is very long.
std::string toString(const Type *T);
/// Returns toString(T) in quotes, for a diagnostic.
std::string spell(const Type *T);

} // namespace mincc
