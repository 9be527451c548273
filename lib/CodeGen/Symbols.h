// The module's functions, variables and constants, each created on first use.
#pragma once

#include "mincc/AST/Program.h"

#include "llvm/ADT/StringMap.h"
#include "llvm/IR/Module.h"

namespace mincc::codegen {

class ModuleEmitter;

class Symbols {
public:
  explicit Symbols(ModuleEmitter &M) : M(M) {}

  /// \p Function must have a body.
  llvm::Function *getFunction(const FunctionDecl *Function);
  /// Creates an empty function that has no declaration in the AST. Stack traces omit it.
  llvm::Function *createHelper(const llvm::Twine &Name, llvm::FunctionType *Type);

  llvm::GlobalVariable *getGlobal(const VarDecl *Variable);
  /// Creates a zero-initialised global variable.
  llvm::GlobalVariable *createVariable(const llvm::Twine &Name, llvm::Type *Type);
  /// Returns the GC roots: the globals created so far that hold references.
  ArrayRef<llvm::Constant *> getRoots() const { return Roots; }

  llvm::GlobalVariable *createConstant(const llvm::Twine &Name, llvm::Constant *Contents);
  /// Returns a NUL-terminated constant. Two have the same address if and only if they are equal.
  llvm::Constant *getCString(StringRef Bytes);
  llvm::Constant *getLiteral(const StringExpr *Literal);
  /// Defines the abi::LiteralTable, if the program searches it. No literal may be created later.
  void emitLiteralTable();
  /// Returns the one statically allocated instance of \p Class, which has no fields.
  llvm::Constant *getSingleton(const ClassDecl *Class);

private:
  llvm::Function *createFunction(const llvm::Twine &Name, llvm::FunctionType *Type,
                                 llvm::AttributeList Attributes);
  llvm::Constant *createStringObject(std::u16string_view Text);

  ModuleEmitter &M;
  llvm::DenseMap<const FunctionDecl *, llvm::Function *> Functions;
  llvm::DenseMap<const VarDecl *, llvm::GlobalVariable *> Globals;
  std::vector<llvm::Constant *> Roots;
  uint64_t DataSize = 0;
  llvm::StringMap<llvm::Constant *> CStrings;
  llvm::StringMap<llvm::Constant *> StringObjects;
  llvm::DenseMap<const ClassDecl *, llvm::GlobalVariable *> Singletons;
};

} // namespace mincc::codegen
