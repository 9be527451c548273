// Emits the DWARF for types as their closest C++ equivalents, which debuggers support best. Sizes
// and offsets come from Layout.
#pragma once

#include "mincc/AST/Decl.h"

#include "llvm/IR/DIBuilder.h"

namespace mincc::codegen {

class ModuleEmitter;

class DebugTypes {
public:
  DebugTypes(ModuleEmitter &M, llvm::DIBuilder &Builder) : M(M), Builder(Builder) {}

  /// Returns the debug type for a variable of type \p T, or null for void.
  llvm::DIType *get(const Type *T);
  /// Like get, for a variable or field that is always in memory. An array or a string is then
  /// shown as its elements, or as "not associated" if it is null.
  llvm::DIType *getStored(const Type *T);
  /// Returns the type of the object, not of a reference to it. finish() adds its members.
  llvm::DICompositeType *getClass(const ClassDecl *Class);
  llvm::DIDerivedType *getStaticMember(const VarDecl *Field);
  llvm::DISubroutineType *getSignature(const FunctionDecl *Function);
  llvm::DIType *getAddress() { return createPointer(nullptr); }

  void finish();

private:
  llvm::DIType *create(const Type *T);
  llvm::DIType *createScalar(const BuiltinType *T);
  llvm::DIType *createFixedArray(const FixedArrayType *T);
  llvm::DIType *createRecord(const RecordType *T);
  llvm::DIType *createRoutine(const RoutineType *T);
  bool isShownAsArray(const Type *T) const;
  llvm::DIType *createDynamicArray(const Type *T, bool StartsAtReference);
  llvm::DIType *createPointer(llvm::DIType *Pointee);
  llvm::DICompositeType *createStruct(unsigned Tag, StringRef Name, uint64_t Size);
  llvm::DIDerivedType *createMember(llvm::DIScope *Parent, StringRef Name, llvm::DIType *T,
                                    uint64_t Offset, uint64_t Size);
  llvm::DIDerivedType *createField(llvm::DIScope *Parent, const FieldDecl *Field, uint64_t Offset);
  void completeClass(const ClassDecl *Class);

  ModuleEmitter &M;
  llvm::DIBuilder &Builder;
  llvm::DenseMap<const Type *, llvm::DIType *> Types, StoredTypes;
  llvm::DenseMap<const ClassDecl *, llvm::DICompositeType *> Classes;
  llvm::DenseMap<const VarDecl *, llvm::DIDerivedType *> StaticMembers;
  std::vector<const ClassDecl *> IncompleteClasses;
};

} // namespace mincc::codegen
