// Declarations: what names resolve to. Sema completes them on demand; in a Program without errors
// everything that is reachable is complete.
#pragma once

#include "mincc/AST/Type.h"

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/TinyPtrVector.h"

#include <vector>

namespace mincc {

struct Expr;
struct FunctionDecl;
struct Stmt;

enum class DeclKind : uint8_t { Variable, Field, Function, TypeAlias, Class };

struct Decl {
  DeclKind Kind;
  Identifier Name;   ///< Empty for what the compiler invents.
  SourceRange Range; ///< Of the name. Invalid for what is predeclared.
  ModifierSet Modifiers;
  bool IsForeign = false;     ///< Imported from C.
  ClassDecl *Class = nullptr; ///< The class that this is a member of.

  bool isStatic() const { return Modifiers.has(Modifier::Static); }
  bool isFinal() const { return Modifiers.has(Modifier::Final); }
  bool isAbstract() const { return Modifiers.has(Modifier::Abstract); }
  bool isPrivate() const { return Modifiers.has(Modifier::Private); }
};

/// What variables and fields share.
struct ValueDecl : Decl {
  const mincc::Type *Type = nullptr;
  /// The ConstantExpr or StringExpr that replaces each use, if it is a compile-time constant. For a
  /// variable or macro of C it may also be the CallExpr that reads it.
  const Expr *Constant = nullptr;
  bool IsBlank = false; ///< Declared without a value.

  static bool classof(const Decl *D) { return D->Kind <= DeclKind::Field; }
};

enum class StorageClass : uint8_t {
  Global,    ///< At a fixed address: a top-level variable or a static field.
  Local,     ///< In Owner's frame, for as long as the frame lives, whatever block declares it.
  Parameter, ///< Likewise; with PassingMode::Variable the frame holds the variable's address.
};

struct VarDecl : OfKind<ValueDecl, DeclKind::Variable> {
  StorageClass Storage = StorageClass::Local;
  PassingMode Mode = PassingMode::Value;
  /// The function whose body declares it. A Global has one if the main program declares it.
  FunctionDecl *Owner = nullptr;
  /// Whether a routine nested in Owner uses it: by address if Global, else by static links.
  bool IsUsedByNested = false;
  bool IsRead = false;
  bool IsAssigned = false; ///< Other than by its declaration; passing it as `var` counts.
  SourceRange FirstRead;
};

/// A field of a record or an object. A final field is stored to only while its object is built.
struct FieldDecl : OfKind<ValueDecl, DeclKind::Field> {
  unsigned Index = 0; ///< Among the fields of its own record or class.
};

struct TypeAliasDecl : OfKind<Decl, DeclKind::TypeAlias> {
  const Type *Aliased = nullptr;
};

enum class FunctionRole : uint8_t {
  Function,         ///< Also a procedure and a method.
  Constructor,      ///< Fills in `this` and returns nothing.
  ClassInitializer, ///< See ClassDecl::Initializer.
  Lambda,           ///< The one method of a lambda's class.
  Synthetic         ///< Invented by the compiler, and left out of stack traces.
};

/// A predeclared function that is a few instructions, not a call.
enum class Intrinsic : uint8_t {
  None,
  ByteToCode, ///< Widens a byte; 255, the end of input, gives -1.
  CodeToByte, ///< The inverse. A code outside -1 to 254 is a failure.
};

/// What a library's author knows about the best way to compile a function.
enum class CodeHint : uint8_t {
  None,
  OutOfLine, ///< A copy in each caller would cost more to compile than it saves.
  Cold,      ///< It seldom runs, so neither it nor what only it calls is worth optimising.
};

/// A function has a Body, a Symbol or an Operation, or else is abstract.
struct FunctionDecl : OfKind<Decl, DeclKind::Function> {
  FunctionRole Role = FunctionRole::Function;
  VarDecl *This = nullptr; ///< The hidden first parameter of an instance method; never null inside.
  ArrayRef<VarDecl *> Parameters;
  const Type *Result = nullptr;
  /// The routine that this one is nested in, whose frame is its static link. It is null for a
  /// routine of the main program, whose variables are global.
  FunctionDecl *Parent = nullptr;
  /// Reaching the end of the body of a function with a result returns zero.
  const Stmt *Body = nullptr;
  /// The C function or LLVM intrinsic that it stands for. An array of primitives is passed as the
  /// address of its elements.
  StringRef Symbol;
  Intrinsic Operation = Intrinsic::None;
  CodeHint Hint = CodeHint::None;

  ArrayRef<const VariableType *> TypeParameters;
  ArrayRef<const Type *> Throws;
  bool IsVariadic = false;

  bool isVirtual() const { return This && Role != FunctionRole::Constructor && !isPrivate(); }
};

/// A class or interface. Lambdas and anonymous classes are classes too; what they capture, and an
/// inner class's outer object, are ordinary fields.
struct ClassDecl : OfKind<Decl, DeclKind::Class> {
  ClassKind TagKind = ClassKind::Class;
  StringRef BinaryName; ///< As a running program sees it, and unique: `java.util.Map$Entry`.
  Identifier Package;   ///< Dotted; empty for the unnamed package.
  bool IsLibrary = false;
  /// An inner class starts with the type parameters that it can see outside itself.
  ArrayRef<const VariableType *> TypeParameters;
  unsigned OuterTypeParameterCount = 0;
  const ClassType *Type = nullptr; ///< The type of `this`.

  /// Null for a class without a parent. An interface has the root class.
  const ClassType *Super = nullptr;
  ArrayRef<const ClassType *> Interfaces;

  std::vector<FieldDecl *> Fields;     ///< Its own instance fields, in order.
  std::vector<FunctionDecl *> Methods; ///< Its own methods and constructors, in order.
  /// The member table: its own fields, static fields, methods and member classes.
  llvm::DenseMap<Identifier, llvm::TinyPtrVector<Decl *>> Members{};
  llvm::TinyPtrVector<FunctionDecl *> Constructors;

  /// Optional: sets the static fields. Before an object of the class is made, a static method is
  /// called or a static field is used, the initialisers of InitializeFirst and then this one run,
  /// unless they have been started before.
  FunctionDecl *Initializer = nullptr;
  std::vector<ClassDecl *> InitializeFirst;

  ClassDecl *getSuperclass() const { return Super ? Super->Class : nullptr; }
  bool isInterface() const {
    return TagKind == ClassKind::Interface || TagKind == ClassKind::Annotation;
  }
  /// Whether this is \p Other, or extends or implements it at any distance.
  bool derivesFrom(const ClassDecl *Other) const;
};

/// A function's name and parameter types, as in `max(int, int)`.
std::string toString(const FunctionDecl *Function);
/// A declaration's name in quotes, for a diagnostic; a function's has its parameter types.
std::string spell(const Decl *D);

} // namespace mincc
