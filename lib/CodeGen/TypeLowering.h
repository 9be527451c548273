// The LLVM type of each source type, and how arguments and results are passed.
#pragma once

#include "mincc/Layout/Layout.h"

#include "llvm/IR/Attributes.h"
#include "llvm/IR/DerivedTypes.h"

namespace mincc::codegen {

/// Records, fixed arrays and routine values are never LLVM values; they are handled by address.
inline bool isKeptInMemory(const Type *T) { return T->isAggregate() || isa<RoutineType>(T); }

inline bool isPassedByAddress(ParameterType Parameter) {
  return Parameter.Mode == PassingMode::Variable || isKeptInMemory(Parameter.Type);
}

inline bool isSigned(const Type *T) {
  return T->Kind == TypeKind::Integer && cast<BuiltinType>(T)->IsSigned;
}

/// The LLVM parameters are, in order: the address for a result that is kept in memory, the static
/// link or the receiver, and the declared parameters.
struct Signature {
  llvm::FunctionType *Type;
  llvm::AttributeList Attributes;
};

class TypeLowering {
public:
  TypeLowering(llvm::LLVMContext &Context, Layouts &Layout) : Context(Context), Layout(Layout) {}

  /// A Boolean is an i1 as a value and an i8 in memory; any other scalar has one type for both.
  llvm::Type *getValueType(const Type *T);
  llvm::Type *getMemoryType(const Type *T);
  llvm::Align getAlignment(const Type *T) { return llvm::Align(Layout.getValue(T).Alignment); }

  /// `{vtable, inherited fields..., own fields...}`
  llvm::StructType *getObjectType(const ClassDecl *Class);
  /// Returns the index of \p Field in getObjectType(Field->Class).
  unsigned getMemberIndex(const FieldDecl *Field) {
    getObjectType(Field->Class);
    return MemberIndices.at(Field);
  }
  /// `{vtable, length, [0 x element]}`
  llvm::StructType *getArrayType(const ArrayType *Array);
  /// `{code, static link}`
  llvm::StructType *getRoutineValueType();

  Signature getSignature(const FunctionDecl *Function);
  /// The code of a routine value always takes a static link.
  Signature getSignature(const RoutineType *Routine);

private:
  enum class HiddenParameter : uint8_t { None, StaticLink, Receiver };

  Signature getSignature(const Type *Result, HiddenParameter Hidden,
                         ArrayRef<ParameterType> Parameters);
  llvm::AttributeSet getAttributes(ParameterType Parameter);
  llvm::StructType *getRecordType(const RecordType *Record);
  llvm::PointerType *getPointerType() const { return llvm::PointerType::getUnqual(Context); }

  llvm::LLVMContext &Context;
  Layouts &Layout;
  llvm::DenseMap<const RecordType *, llvm::StructType *> Records;
  llvm::DenseMap<const ClassDecl *, llvm::StructType *> Objects;
  llvm::DenseMap<const FieldDecl *, unsigned> MemberIndices; ///< In the types of Objects.
  llvm::DenseMap<llvm::Type *, llvm::StructType *> ArraysByElement;
  llvm::StructType *RoutineValue = nullptr;
};

} // namespace mincc::codegen
