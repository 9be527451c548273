// The one interface through which Core/ and Classes/ reach the rules that only Java has. A caller
// is guarded by a kind of node, type or declaration, or by a field of LanguageRules; or else the
// function does nothing for a program without the construct that it checks.
#pragma once

#include "../Classes/ClassInfo.h"
#include "../Classes/New.h"
#include "../Classes/OverrideRules.h"
#include "../Classes/Qualifier.h"
#include "../Core/Lookup.h"
#include "../Core/Operand.h"
#include "../Core/Overload.h"

#include "mincc/Desugar/Desugar.h"

namespace mincc {
struct AnalysisOptions;
} // namespace mincc

namespace mincc::sema::java {

//===--- Dispatch ---===//

/// Allocates the state that the files of this directory share.
CheckerState &createState(Arena &Memory, const AnalysisOptions &Options);
/// Checks an expression that only Java has, such as a cast, a lambda or a `switch`.
Operand checkJavaExpr(Checker &C, const syntax::Expr *E);
/// Checks a local class, for-each, `switch`, jump, `throw`, `try`, `synchronized` or `assert`.
const Stmt *checkJavaStmt(Checker &C, const syntax::Stmt *S);
/// Runs the checks that need all of \p File: annotations, and the `main` of an implicit class.
void finishFile(Checker &C, FileInfo &File);
/// Queues for checking the files of the main class, and of the providers of each service in use.
void loadNamedClasses(Checker &C);
/// Returns the class named \p MainClass, or the first class if that is empty, that has a `main`.
ClassInfo *findMainClass(Checker &C, StringRef MainClass);
/// Returns the entry function for the result of findMainClass, or null after an error.
FunctionDecl *createMainClassEntry(Checker &C, StringRef MainClass);

//===--- Packages, imports and the class library ---===//

/// Sets `File.Package` from the file's package declaration.
void declarePackage(Checker &C, FileInfo &File);
bool hasPackage(Checker &C, Identifier Package);
/// Resolves \p T to a class or subpackage of \p Package.
Qualifier selectInPackage(Checker &C, Identifier Package, const syntax::NamedType *T);
void checkImports(Checker &C, FileInfo &File);
/// Looks up \p Name in the imports and the package of \p File.
Decl *findImported(Checker &C, FileInfo &File, const syntax::Name &Name, NameSpace Space);
SmallVector<FunctionDecl *, 4> findImportedMethods(Checker &C, Identifier Name);
/// Returns a common library package that has a class named \p Name.
std::optional<StringRef> findPackageToImport(Checker &C, Identifier Name);
void addImportedCompletions(Checker &C, SourceRange Range);
void addPackageCompletions(Checker &C, Identifier Package);
ClassInfo *getKnownClass(Checker &C, KnownClass Which);
/// Returns the raw type of a library class that the language depends on.
const ClassType *getKnownType(Checker &C, KnownClass Which);
bool isKnownClass(const Checker &C, const Type *T, KnownClass Which);
/// See Classes/Unresolved.h for the result.
bool diagnoseUnresolvedImport(Checker &C, const syntax::Name &Name, NameSpace Space);
/// Returns a body that calls the C function named like \p Method. Without such a function, the
/// method is missing. Returns null after an error, and for a native of the runtime.
const Stmt *bindNative(Checker &C, MethodInfo *Method);

//===--- Missing declarations; see Decl::IsMissing ---===//

/// Returns false in the library's own code, which is checked as if nothing else existed.
inline bool seesMissingDecls(const Checker &C) {
  return !C.isInLibrary() || C.Current->File->IsFromApiTable;
}
/// Returns true if programs can use the library's declaration \p D.
bool isExported(const Checker &C, const Decl *D);
/// Adds to the member table of \p Class what only the JDK's version declares as \p Name.
void declareMissingMembers(Checker &C, ClassDecl *Class, Identifier Name, NameSpace Space);
/// Adds the missing superinterfaces of a library class.
void addMissingInterfaces(Checker &C, ClassInfo *Class);
/// Fills in ClassInfo::ConstructionFailures.
void collectMissingCallbacks(Checker &C, ClassInfo *Class);
/// Returns a body for the missing \p Method that stops the program, or throws.
const Stmt *makeUnsupportedBody(Checker &C, FunctionDecl *Method);
/// Returns a missing static function without parameters or result that represents \p Missing.
FunctionDecl *getFailureStub(Checker &C, const Decl *Missing);
/// Returns a missing method for the vtable of a library class that does not implement \p Abstract.
FunctionDecl *makeImplementationStub(Checker &C, const FunctionDecl *Abstract);
/// Reports each missing declaration that \p P may execute, with the chain of calls to it.
void diagnoseMissingDecls(Checker &C, const Program &P);

//===--- Annotations ---===//

/// \p Variable is a local variable, parameter, field or record component.
void enqueueVariableAnnotations(Checker &C, const syntax::VarDecl *D, ValueDecl *Variable);
/// Includes the annotations on the qualifiers of \p T, but not on type arguments or element types.
void enqueueTypeAnnotations(Checker &C, const syntax::Type *T);
/// Applies the annotations by which the class library instructs the compiler.
void applyLibraryAnnotations(Checker &C, const syntax::Modifiers *Mods, Decl *Annotated);

//===--- Class declarations ---===//

/// Declares the type parameters of \p Class, and sets its type and its enclosing-instance field.
void declareGenericClassType(Checker &C, ClassInfo *Class);
void declareMethodTypeParameters(Checker &C, MethodInfo *Method);
/// Resolves the bounds of the type parameters of the current context.
void resolveBounds(Checker &C, ArrayRef<syntax::TypeParameter> Parameters);
/// Declares the constants and methods of an enum, or the component fields of a record.
void declareImplicitFields(Checker &C, ClassInfo *Class);
/// Declares the implicit methods of a record, and the class and instance initialisers.
void declareImplicitMethods(Checker &C, ClassInfo *Class);
/// Adds `Object`, `Enum`, `Record` or `Annotation` as a supertype.
void addImplicitSupertypes(Checker &C, ClassInfo *Class);
void resolveSuperinterfaces(Checker &C, ClassInfo *Class);
const Type *resolveThrownType(Checker &C, const syntax::Type *Syntax);
/// Checks the `extends`, `implements` and `permits` clauses and the type parameters of \p Class.
void checkClassHeader(Checker &C, ClassInfo *Class);
/// Checks the annotations and type parameters of \p Method, and whether it may have a body.
void checkMethodDeclaration(Checker &C, MethodInfo *Method);
/// Checks the additional rules for the members of a record or an annotation interface.
void checkClassKindRules(Checker &C, ClassInfo *Class);
/// Relates \p Component to its accessor and canonical constructor parameter in the symbol index.
void indexRecordComponent(Checker &C, ClassInfo *Record, const FieldDecl *Component);

//===--- Overriding ---===//

/// Returns true if \p A and \p B have the same type parameters and parameter types in \p Class.
bool haveSameSignature(Checker &C, const FunctionDecl *A, const FunctionDecl *B, ClassDecl *Class);
/// Returns true if the parameter types, as members of \p Class, have the same erasures.
bool haveSameMemberErasure(Checker &C, const FunctionDecl *Method, const FunctionDecl *Base,
                           ClassDecl *Class);
/// Returns the error in the parameter, result or thrown types of an override, or null.
const OverrideErrorKind *findGenericOverrideError(Checker &C, ClassDecl *Class,
                                                  FunctionDecl *Method, FunctionDecl *Base);
/// JLS 8.4.8.3: reports and returns false if \p Base, which \p Method overrides, has the erasure of
/// a method that it does not override.
bool checkErasureClash(Checker &C, FunctionDecl *Method, FunctionDecl *Base);
/// Checks the abstract, default and conflicting concrete methods that \p Class inherits.
void checkInheritedMethods(Checker &C, ClassInfo *Class);

//===--- Nested classes and object creation ---===//

/// Reads a variable of an enclosing function from the synthetic field that captures it.
const Expr *useCaptured(Checker &C, VarDecl *Variable, SourceRange Range);
/// Returns the lexically enclosing class that \p T names, or null after an error.
ClassInfo *findEnclosingClass(Checker &C, const syntax::NamedType *T);
/// Returns the immediately enclosing instance of \p Object, a \p Class, or null if it has none.
const Expr *readEnclosingInstance(Checker &C, const Expr *Object, ClassInfo *Class);
/// For `Name.super`, returns the class of the instance and the supertype to search. After an error,
/// either may be null.
std::pair<ClassInfo *, const ClassType *> resolveSuperQualifier(Checker &C,
                                                                const syntax::NamedType *Name);
/// Resolves \p T in `Outer.new T()` as a member of the type of \p Outer.
const Type *resolveInnerClass(Checker &C, const Expr *Outer, const syntax::NamedType *T);
/// Declares and checks the anonymous subclass of \p Super that \p Builder creates.
ClassInfo *declareAnonymousClass(const ObjectBuilder &Builder, const ClassType *Super);
/// Adds the enclosing instance, captured variables and instance initialiser to \p New, whose
/// constructor belongs to \p Named.
const Expr *initializeNestedObject(const ObjectBuilder &Builder, NewExpr *New, ClassInfo *Named);
/// Stores the enclosing instance and the captured variables of the superclass, before its
/// constructor runs. \p OuterSyntax is the optional qualifier of `super(...)`.
const Stmt *storeSuperclassCaptures(Checker &C, const syntax::Expr *OuterSyntax, SourceRange Range);
const Stmt *callInstanceInitializer(Checker &C, ClassInfo *Class, const Expr *Object);
/// Adds a record's canonical constructor, unless it is declared.
void addCanonicalConstructor(Checker &C, ClassInfo *Class);
/// Stores the parameters of the current constructor in the record's fields.
const Stmt *storeComponents(Checker &C, SourceRange Range);

//===--- Fields ---===//

const Expr *useStaticField(Checker &C, VarDecl *Field, SourceRange Range);
const Expr *selectStaticField(Checker &C, const Type *Owner, const syntax::MemberExpr *E);
/// Adds an entry to CheckerState::StaticQualifiers if \p Owner inherits the static \p Member.
void recordStaticQualifier(Checker &C, const Type *Owner, const Decl *Member, SourceLoc Key);
/// Returns the value of \p Field if it is a constant variable (JLS 4.12.4), and otherwise null.
const Expr *getFieldConstant(Checker &C, ValueDecl *Field);
/// Reports an illegal forward reference to \p Field from an initialiser (JLS 8.3.3).
void checkForwardReference(Checker &C, const ValueDecl *Field, SourceRange Range);
/// Records, for definite assignment, a read of a blank final field in a lambda or anonymous class.
void recordBlankFinalRead(Checker &C, const ValueDecl *Field, SourceRange Range);
/// Returns true if the current function may assign the blank final \p Field through \p Syntax.
bool mayInitializeField(Checker &C, const ValueDecl *Field, const syntax::Expr *Syntax,
                        const Expr *Place);
/// Checks the target of `=` in an initialiser or before `super(...)`, where a field may be assigned
/// although it may not be read.
const Expr *checkEarlyAssignmentTarget(Checker &C, const syntax::Expr *E);

//===--- Generic types ---===//

const Type *resolveClassName(Checker &C, const syntax::NamedType *T, const LookupResult &Found);
const Type *resolveQualifiedType(Checker &C, const syntax::NamedType *T);
const Type *resolveIntersection(Checker &C, syntax::List<syntax::Type> Syntax);
ArrayRef<const Type *> resolveTypeArguments(Checker &C, syntax::List<syntax::Type> Arguments);
/// Returns \p Class parameterized with the type arguments of \p T and of the optional \p Outer.
const Type *applyTypeArguments(Checker &C, ClassDecl *Class, const Type *Outer,
                               const syntax::NamedType *T);
/// Checks the bounds of all parameterized types, once every class header is complete.
void checkTypeArgumentBounds(Checker &C);
/// Reports the creation of an \p Array whose element type is not reifiable (JLS 4.7).
void checkReifiable(Checker &C, const Type *Array, SourceRange Range);
/// Returns the upper bound of a type variable, transitively, and any other type unchanged.
const Type *getUpperBound(const Type *T);
/// Substitutes the type arguments of \p Owner in \p Declared, the type of a member of \p Class.
const Type *getMemberType(Checker &C, const Type *Owner, ClassDecl *Class, const Type *Declared);
/// Returns true if \p Test holds for \p T or a type nested in it, even an inferred type argument.
bool anyComponent(const Type *T, llvm::function_ref<bool(const Type *)> Test);
/// Returns the nearest supertype of \p T without captured wildcards (JLS 4.10.5).
const Type *projectUpward(Checker &C, const Type *T);
/// Returns true if \p Sub is a subtype of \p Super, possibly after unchecked conversion.
bool isUncheckedSubtype(Checker &C, const Type *Sub, const Type *Super);

//===--- Conversions and operators ---===//

/// The case of isConvertible in which a type is primitive: widening, boxing or unboxing.
bool isPrimitiveConvertible(Checker &C, const Type *From, const Type *To, ConversionContext Ctx);
/// JLS 5.2: returns true if \p E is a constant no wider than `int` that is representable in \p To.
bool narrowsAsConstant(Checker &C, const Expr *E, const Type *To);
/// The case of convert in which a type is primitive.
const Expr *convertPrimitive(Checker &C, const Expr *E, const Type *To);
/// Returns the primitive type that \p T unboxes to, or null.
const Type *getUnboxedType(const Type *T);
/// Converts \p E to a supertype, and keeps an erasure cast only as far as \p To needs it.
const Expr *widenReference(Checker &C, const Expr *E, const Type *To);
/// Converts \p E from its declared generic type to the \p Substituted type, with an erasure cast if
/// the erasures differ.
const Expr *restoreErasedType(Checker &C, const Expr *E, const Type *Substituted);
/// Removes the cast that restoreErasedType added, for a use that needs only the erased type.
const Expr *removeErasureCast(const Expr *E);
bool isCastable(Checker &C, const Type *From, const Type *To);
/// JLS 15.26.2: checks the implicit cast of a compound assignment to the type of \p Target.
const Expr *castToAssignmentTarget(Checker &C, const Expr *Value, const Expr *Target);
bool canConcatenate(Checker &C, const Type *Left, const Type *Right);
const Expr *concatenate(Checker &C, const Expr *Left, const Expr *Right, SourceRange Range);
/// Folds the operator or conversion \p E if it is a constant expression. Otherwise returns \p E.
const Expr *foldConstant(Checker &C, const Expr *E);
const Expr *checkArrayInitializer(Checker &C, const syntax::ArrayInitializerExpr *E,
                                  const Type *Expected);
Operand checkPolyConditional(Checker &C, const syntax::ConditionalExpr *E);

//===--- Calls and poly expressions ---===//

/// JLS 4.8: adds the methods that \p Methods override in a generic class but not in the raw \p T.
void addRawTypeMethods(Checker &C, const Type *T, SmallVectorImpl<FunctionDecl *> &Methods);
bool isArrayClone(const Type *Owner, const FunctionDecl *Method);
/// JLS 15.12.3: returns another supertype that overrides \p Method, which makes
/// `Interface.super.m()` illegal, or null.
const ClassDecl *findOverridingSupertype(Checker &C, ClassDecl *Interface, FunctionDecl *Method);
/// Returns the signature of \p Function with the type arguments of `Site.Owner` substituted.
Signature getMemberSignature(Checker &C, FunctionDecl *Function, const CallSite &Site);
OverloadResult resolveGenericOverload(Checker &C, const CallSite &Site,
                                      ArrayRef<FunctionDecl *> Candidates);
/// Builds a resolved call, or returns a poly expression if its type arguments depend on its target.
Operand inferInvocation(Checker &C, const CallSite &Site, Signature Callee,
                        const CallBuilder &Build);
/// Converts \p Call to its substituted \p Result type, with the rules for `clone` and `getClass`.
const Expr *adaptErasedCall(Checker &C, CallExpr *Call, const Type *Result);
/// Returns true if \p Argument is an explicitly typed lambda with an error in a result expression.
bool hasInvalidResults(const Operand &Argument);
const Expr *completePolyExpr(Checker &C, const Operand &Op, const Type *Target);
/// Returns the text for \p Op in a diagnostic's list of argument types.
std::string describePolyExpr(const Operand &Op);

//===--- Jumps, patterns and flow analysis ---===//

enum class JumpKind : uint8_t { Loop, Switch, Labeled, SwitchExpression };

/// The target of a `break`, `continue` or `yield` statement.
struct JumpTarget {
  JumpKind Kind;
  const syntax::Stmt *Syntax;
  const Stmt *Target;
  SmallVectorImpl<ResultExpr> *YieldedValues = nullptr; ///< Only for a switch expression.
  JumpTarget *Outer = nullptr;
};

/// Pushes a jump target for the lifetime of this object.
class JumpScope {
public:
  JumpScope(Checker &C, const JumpTarget &Entry)
      : Target(Entry), Innermost(C.Current->Jumps, &Target) {
    Target.Outer = Innermost.get();
  }

private:
  JumpTarget Target;
  llvm::SaveAndRestore<JumpTarget *> Innermost;
};

/// Opens a scope with the pattern variables that \p Condition introduces when its value is \p When.
class PatternScope {
public:
  PatternScope(Checker &C, const Expr *Condition, bool When) {
    if (Condition && !C.PatternVariables.empty())
      open(C, Condition, When);
  }

private:
  void open(Checker &C, const Expr *Condition, bool When);
  std::optional<Scope> VariableScope;
};

/// Computes the pattern variables of a `&&` or `||`, and reports those that clash (JLS 6.3.1).
/// Returns \p E, or an error node if there are too many.
const Expr *combinePatternVariables(Checker &C, const LogicalExpr *E);

/// Declares the pattern variables that the statement introduces on normal completion (JLS 6.3.2).
void declarePatternVariablesAfter(Checker &C, const IfStmt *If);
void declarePatternVariablesAfter(Checker &C, const LoopStmt *Loop);

/// Reports and returns false for a `return` in an initialiser or a switch expression.
bool checkReturnIsAllowed(Checker &C, SourceRange Range);
/// Checks reachability, definite assignment and checked exceptions in \p Function.
void runFlowAnalyses(Checker &C, FunctionDecl *Function);

//===--- The reachable program ---===//

SmallVector<ClassDecl *, 3> getArraySupertypes(Checker &C);
/// Returns \p Method if it can fill the vtable slot of \p SlotOwner, and otherwise a bridge method
/// that casts the arguments and calls it.
FunctionDecl *bridgeIfNeeded(Checker &C, FunctionDecl *Method, const FunctionDecl *SlotOwner);
/// Implements DeclCompleter::generateReflection.
SmallVector<FunctionDecl *> generateReflection(Checker &C, const Program &P);
/// Returns a new method for the slot of \p SlotOwner if \p Class is a generated proxy or annotation
/// class that implements it. Otherwise returns null.
FunctionDecl *createForwardingMethod(Checker &C, ClassDecl *Class, const FunctionDecl *SlotOwner);
/// Adds to \p P the messages of the null checks in the desugared \p Method, keyed by core nodes.
void describeNullChecks(Checker &C, FunctionDecl *Method, const DesugaredNodeMap &NodeMap,
                        Program &P);

} // namespace mincc::sema::java
