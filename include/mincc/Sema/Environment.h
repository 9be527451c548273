// The description of a language for the checker, as data: its rules, and its predeclared types,
// constants, routines and operators. Each front end creates one.
#pragma once

#include "mincc/AST/Context.h"
#include "mincc/Syntax/Tree.h"

#include <array>
#include <optional>
#include <utility>
#include <vector>

namespace mincc {

/// The differences between languages that neither the parser nor a predeclared name can express.
struct LanguageRules {
  /// Whether types, variables and functions have a name space each, or share one.
  bool SeparateNameSpaces = false;
  /// Whether a variable may be declared again in the same scope, with a warning.
  bool AllowsRedeclaration = false;
  /// Whether a local may shadow another local or a parameter of the same function.
  bool LocalsMayShadowLocals = true;
  /// Whether a variable's scope includes its own initialiser.
  bool VisibleInOwnInitializer = false;
  /// Whether a function's outermost block is a scope inside the parameters', or the same scope.
  bool BodyOpensScope = true;
  /// Whether a variable with an invalid type is still declared, which avoids follow-on errors.
  bool DeclaresInvalidVariables = true;
  /// Whether the name of a function or type is an expression, so that its misuse is a type error.
  bool NamesAreExpressions = false;
  /// Whether a function without a body is a forward declaration.
  bool HasPrototypes = false;
  /// Whether a value parameter is a constant.
  bool ParametersAreConstant = false;

  /// Whether a record can be assigned as a whole.
  bool RecordsAreValues = true;
  /// Whether primitive types convert implicitly: widening, constant narrowing, boxing, unboxing.
  bool ConvertsPrimitives = false;
  /// Whether a call statement may discard a result.
  bool MayDiscardResults = true;
  /// Whether a void function may `return` a call of a void function.
  bool MayReturnVoidCall = false;
  AssignmentOrder Assignment = AssignmentOrder::TargetFirst;
  /// Whether the language has constant expressions and constant variables (JLS 15.29, 4.12.4).
  bool HasConstantExpressions = false;
  /// Whether an unreachable statement, a missing return and a read of a variable that is not
  /// definitely assigned are errors. Otherwise a missing return and a read of a variable that is
  /// never assigned are warnings.
  bool ChecksFlow = false;

  /// Whether a member without an access modifier is public, or private to its package.
  bool MembersDefaultToPublic = true;
  /// Whether `A[]` is a `B[]` when A is a B, and arrays have the members `length` and `clone`.
  bool ArraysAreObjects = false;
  /// Whether a class without `extends` inherits from KnownClass::Object.
  bool HasImplicitSuperclass = false;
  /// Whether classes and methods may have type parameters, so that subtyping, overriding and
  /// overload resolution involve type arguments, inference and erasure.
  bool HasGenerics = false;
  /// Whether the type of a conditional expression may depend on its target type (JLS 15.25).
  bool HasPolyConditionals = false;
};

enum class Fixity : uint8_t {
  Prefix,
  Infix,
  Update ///< Operators such as `++`, which store their result.
};

/// One overload of an operator. The first applicable overload is selected, so listing the narrow
/// types first implements numeric promotion.
struct OperatorSignature {
  enum class OperatorKind : uint8_t {
    Identity, ///< Prefix `+`.
    Unary,
    Binary, ///< Also a prefix or update operator, whose right operand is then FixedRight.
    /// Equal or NotEqual on two references that could be the same object, or on two values of any
    /// one type if Left is null. If Left is the null type, only references are accepted.
    Equality,
    ShortCircuit,       ///< Op is And or Or.
    ShortCircuitIfPure, ///< Likewise, but a right operand with a call always runs.
    Concatenation,      ///< Of a string and any value, in either order.
  };

  OperatorKind Kind;
  const Type *Left = nullptr; ///< Also the operand of a unary operator.
  const Type *Right = nullptr;
  const Type *Result = nullptr;
  BinaryOp Op = BinaryOp::Add;
  UnaryOp PrefixOp = UnaryOp::Negate;
  Overflow OnOverflow = Overflow::Wrap;
  int64_t FixedRight = 0;
};

/// Classes of the library that the language's own constructs rely on.
enum class KnownClass : uint8_t {
  Object,
  String,
  Class,
  Enum,
  Record,
  Iterable,
  AutoCloseable,
  Cloneable,
  Serializable,
  Throwable,
  Exception,
  RuntimeException,
  Error,
  Objects,
  Override,
  FunctionalInterface,
  SafeVarargs,
  Annotation,
  Target,
  Retention,
  Repeatable,
  Documented,
  Inherited,
  Symbol,  ///< The annotation that binds a native method.
  Concat,  ///< Builds the result of string `+`.
  Support, ///< The static methods that compiled code calls.
  Last = Support
};

/// A primitive type of a language that can box it.
struct BoxedType {
  const BuiltinType *Primitive;
  StringRef Class; ///< Qualified.
};

/// The signatures of the full library (the JDK), of which mincc's library implements a part.
/// Classes have binary names. Each unit holds one class without bodies, and is null if the full
/// library has no such declaration.
class ApiSignatures {
public:
  enum class MemberKind : uint8_t { Field, Method, Class };

  virtual ~ApiSignatures() = default;
  /// Parses a top-level class with all its members.
  virtual const syntax::Unit *parseClass(StringRef Class) = 0;
  /// Parses a class without its members.
  virtual const syntax::Unit *parseHeader(StringRef Class) = 0;
  /// Parses a class with only its members named \p Name. A constructor has its class's name.
  virtual const syntax::Unit *parseMembers(StringRef Class, StringRef Name, MemberKind Kind) = 0;
  /// Returns the simple names of the direct superinterfaces of \p Class.
  virtual SmallVector<StringRef> listInterfaces(StringRef Class) = 0;
  /// Returns the packages that an import of \p Module imports, or none if it is unknown.
  virtual SmallVector<StringRef> listImportedPackages(StringRef Module) = 0;
};

/// Loads classes from the source path and the class library. Packages and classes have dotted
/// names; that of the unnamed package is empty.
class ClassFinder {
public:
  virtual ~ClassFinder() = default;
  /// Parses the file that should declare this top-level class, or returns null. The library's
  /// internal package is found only if \p From is the library. Each file is requested at most once.
  virtual const syntax::Unit *load(StringRef Package, StringRef Class, SourceOrigin From) = 0;
  /// Returns the classes of \p Package that `load` can find, for code completion.
  virtual std::vector<std::string> listClasses(StringRef Package) = 0;
  /// Returns the paths of the user's files that could be part of a program with the named ones.
  virtual std::vector<std::string> listSiblingFiles() = 0;
  /// Returns true if \p Package or one of its subpackages exists, even if only in the full library.
  virtual bool hasPackage(StringRef Package) = 0;
  /// Returns true if \p Package itself has a class, even if only in the full library.
  virtual bool hasClassesIn(StringRef Package) = 0;
  /// Returns true if \p Package is internal to the library, so that no program can name it.
  virtual bool isInternalPackage(StringRef Package) const = 0;
  /// Returns true if only the library may declare classes in a package.
  virtual bool isReservedPackage(StringRef Package) const = 0;
};

/// The rules for using C declarations. The mapping of C types follows from LiteralTypes.
struct ForeignRules {
  /// Whether C's names are in scope. If not, only native methods reach them.
  bool NamesAreVisible = true;
  /// Whether an identifier may contain an underscore. If not, C names are converted to camel case.
  bool NamesHaveUnderscores = true;
  /// Whether an argument must be marked `var` for its address to be passed to C.
  bool MarksVariableArguments = false;
  /// Whether any value may be stored in an object, which limits its alignment.
  bool StoresValuesOnHeap = false;
};

enum class ForeignSpace : uint8_t { Value, Type };

/// The declarations of the imported C headers, each translated on its first lookup.
class ForeignNames {
public:
  virtual ~ForeignNames() = default;
  /// Returns null if no header declares \p Name or it cannot be imported. Reports nothing.
  virtual Decl *find(Identifier Name, ForeignSpace Space) = 0;
  /// If a header declares \p Name but it cannot be imported, reports why and returns true.
  virtual bool diagnoseName(const syntax::Name &Name, ForeignSpace Space) = 0;
  /// Likewise for a member of a struct or union.
  virtual bool diagnoseField(const RecordType *Record, const syntax::Name &Name) = 0;
};

/// How execution starts.
enum class EntryKind : uint8_t {
  Command,                   ///< At the file's top-level statement, as in Triangle.
  MainFunction,              ///< At the function `main`, which has no parameters.
  MainFunctionAnyParameters, ///< Likewise; any parameters start as zero.
  MainMethod                 ///< At a class's method `main`.
};

struct Environment {
  explicit Environment(ASTContext &Context) : Context(Context) {}

  ASTContext &Context;
  LanguageRules Rules;
  EntryKind Entry = EntryKind::MainFunction;
  std::optional<int64_t> MaxInteger; ///< See Program::MaxInteger.

  /// The type of each kind of literal that the parser builds. Boolean is also the type of
  /// conditions and Integer that of indices. String is null if it is KnownClass::String.
  std::array<const BuiltinType *, 8> LiteralTypes{};
  const BuiltinType *&literalType(syntax::LiteralKind Kind) {
    return LiteralTypes[std::to_underlying(Kind)];
  }
  const BuiltinType *literalType(syntax::LiteralKind Kind) const {
    return LiteralTypes[std::to_underlying(Kind)];
  }

  /// A program's top-level names shadow these, except for functions and types with Modifier::Final,
  /// which it may not redeclare.
  std::vector<Decl *> Predeclared;
  llvm::DenseMap<Identifier, std::array<SmallVector<OperatorSignature, 0>, 3>> Operators;

  ForeignRules CInterop;
  ForeignNames *Foreign = nullptr; ///< Null unless headers are imported.

  // For a language with a class library.
  ClassFinder *Finder = nullptr;
  ApiSignatures *Api = nullptr;
  std::array<StringRef, std::to_underlying(KnownClass::Last) + 1> KnownClasses; ///< Qualified.
  std::vector<BoxedType> Boxes;
  StringRef ImplicitPackage; ///< Imported by every file.
  StringRef BaseModule;      ///< Imported by a file with an implicitly declared class.
  /// The packages of BaseModule that are searched first, and whose classes are suggested.
  std::vector<StringRef> CommonPackages;

  /// Creates a type and predeclares its name.
  const BuiltinType *addType(StringRef Name, TypeKind Kind, unsigned Bits = 0,
                             bool IsSigned = false);
  TypeAliasDecl *addTypeName(StringRef Name, const Type *T);
  /// \p T is a primitive type or the null type.
  void addConstant(StringRef Name, const Type *T, int64_t Value);
  /// Routines with the same name are overloads.
  FunctionDecl *addRoutine(StringRef Name, ArrayRef<ParameterType> Parameters, const Type *Result,
                           StringRef Symbol);
  void addOperator(StringRef Spelling, Fixity Position, const OperatorSignature &Signature);
  ArrayRef<OperatorSignature> findOperator(Identifier Spelling, Fixity Position) const;
};

} // namespace mincc
