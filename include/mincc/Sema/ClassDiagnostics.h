// Sema's diagnostics for classes, generics, lambdas, Java's statements and flow analysis.
#pragma once

#include "mincc/Sema/Diagnostics.h"

namespace mincc::diag {

// Unsupported features and implementation limits.
MINCC_ERROR(Unsupported, "mincc does not support {0}", StringRef);
MINCC_WARNING(UnsupportedDeferred, "unsupported",
              "mincc does not support {0}; executing this code throws an Error", StringRef);
MINCC_NOTE(ReachedFrom, "reached from {0}", StringRef);
MINCC_ERROR(InheritanceTooDeep, "inheritance depth exceeds {0}, which is mincc's limit", int64_t);
MINCC_ERROR(ConstantsTooDeep, "constant dependency depth exceeds {0}, which is mincc's limit",
            int64_t);
MINCC_ERROR(TooManyPatternVariables,
            "this condition has more than {0} pattern variables, which is mincc's limit", int64_t);

// Names and access.
MINCC_ERROR(NoSuchPackageOrClass, "cannot find a class or package named {0}", Identifier);
MINCC_ERROR(NoSuchModule, "cannot find a module named {0}", Identifier);
MINCC_ERROR(ReservedPackage, "the package {0} is reserved for the class library", Identifier);
MINCC_ERROR(NoSuchMember, "type {0} has no member named {1}", const Type *, Identifier);
MINCC_ERROR(NoSuchMethod, "type {0} has no method named {1}", const Type *, Identifier);
MINCC_NOTE(NeedsImport, "the class library declares this name; add 'import {0}.{1};'", StringRef,
           StringRef);
MINCC_ERROR(AmbiguousName, "ambiguous reference to {0}; use a qualified name", Identifier);
MINCC_ERROR(Inaccessible, "{0} has {1} access in {2}", const Decl *, Modifier, const Decl *);
MINCC_ERROR(PackagePrivate, "{0} is not public, so it is inaccessible from outside its package",
            const Decl *);
MINCC_ERROR(NonStaticInStaticContext,
            "non-static member {0} cannot be referenced from a static context", const Decl *);
MINCC_ERROR(StaticMethodThroughInstance,
            "static method {0} must be qualified by a type name here, not by an expression",
            const Decl *);
MINCC_ERROR(ThisUnavailable, "no enclosing instance is available for 'this' or 'super' here");
MINCC_ERROR(ThisInEarlyConstruction,
            "cannot reference the current object before the superclass constructor is called");
MINCC_ERROR(NotEnclosing, "{0} is not an enclosing class", const Type *);
MINCC_ERROR(NoSuperclass, "'super' cannot be used in {0}", const Decl *);
MINCC_ERROR(FieldOfSuperinterface,
            "only a method can be accessed through 'super' of a superinterface");
MINCC_ERROR(ForwardReference, "illegal forward reference to {0}, which is not yet initialized",
            const Decl *);
MINCC_ERROR(StaticInEnumConstructor,
            "an enum constructor or instance initializer cannot reference static field {0}",
            const Decl *);
MINCC_ERROR(ImportThroughSubclass, "{0} must be imported from {1}, which declares it", const Decl *,
            const Decl *);
MINCC_ERROR(
    AssignmentToCaptured,
    "cannot assign to {0}: a lambda or inner class captures it, so it must be effectively final",
    const Decl *);

// Class declarations.
MINCC_ERROR(ModifierNotAllowed, "modifier {0} is not allowed here", Modifier);
MINCC_ERROR(ConflictingModifiers, "illegal combination of modifiers {0} and {1}", Modifier,
            Modifier);
MINCC_ERROR(NotAClass, "{0} is not a class", const Type *);
MINCC_ERROR(NotAnInterface, "{0} is not an interface", const Type *);
MINCC_ERROR(CyclicInheritance, "cyclic inheritance: {0} is its own supertype", const Decl *);
MINCC_ERROR(SameBinaryName, "{0} has the same binary name as {1}", const Decl *, const Decl *);
MINCC_ERROR(RepeatedInterface, "duplicate type {0} in this clause", const Type *);
MINCC_ERROR(ConflictingSupertypes,
            "cannot inherit both {0} and {1}, which differ in their type arguments", const Type *,
            const Type *);
MINCC_ERROR(ExtendsFinal, "cannot inherit from {0}", const Decl *);
MINCC_ERROR(NotPermitted, "{0} is not a permitted subclass of sealed type {1}", const Decl *,
            const Decl *);
MINCC_ERROR(SealedSubclass,
            "{0} extends a sealed type, so it must be 'final', 'sealed' or 'non-sealed'",
            const Decl *);
MINCC_ERROR(PermittedNotSubclass,
            "invalid 'permits' clause: {1} must be sealed and a direct supertype of {0}",
            const Type *, const Decl *);
MINCC_ERROR(SealedWithoutSubclass, "sealed type {0} must have a subclass", const Decl *);
MINCC_ERROR(NonSealedWithoutSealed, "'non-sealed' type {0} must have a sealed direct supertype",
            const Decl *);
MINCC_ERROR(GenericThrowable, "a generic class cannot extend 'Throwable'");
MINCC_ERROR(AbstractWithBody, "abstract method {0} cannot have a body", const Decl *);
MINCC_ERROR(MissingBody, "missing method body: {0} must have one or be declared 'abstract'",
            const Decl *);
MINCC_ERROR(RecordField,
            "a record cannot declare an instance field; make it a component or 'static'");
MINCC_ERROR(RecordConstructor, "a non-canonical record constructor must invoke 'this(...)'");
MINCC_ERROR(CanonicalParameter, "canonical constructor parameter must match record component {0}",
            Identifier);
MINCC_ERROR(CanonicalConstructor, "a canonical constructor must be at least as accessible as its "
                                  "record, and have no type parameters or 'throws' clause");
MINCC_ERROR(ReservedComponent,
            "illegal record component name {0}, which is the name of a method of 'Object'",
            Identifier);
MINCC_ERROR(RecordAccessor,
            "accessor method {0} must be public and non-static, return {1}, and have no type "
            "parameters or 'throws' clause",
            const Decl *, const Type *);

// Overriding. The arguments are the overriding method and the class of the overridden one.
MINCC_ERROR(OverrideStatic,
            "{0} cannot override or hide the method in {1}: only one of them is static",
            const Decl *, const Decl *);
MINCC_ERROR(OverrideFinal, "{0} is final in {1} and cannot be overridden", const Decl *,
            const Decl *);
MINCC_ERROR(DefaultOverridesObjectMethod, "default method {0} cannot override a method of {1}",
            const Decl *, const Decl *);
MINCC_ERROR(OverrideAccess, "{0} cannot have weaker access than the overridden method in {1}",
            const Decl *, const Decl *);
MINCC_ERROR(OverrideClash,
            "name clash: {0} has the same erasure as a method in {1}, but does not override it",
            const Decl *, const Decl *);
MINCC_ERROR(OverrideResult, "return type of {0} is incompatible with the overridden method in {1}",
            const Decl *, const Decl *);
MINCC_ERROR(OverrideThrows,
            "{0} declares a checked exception that the overridden method in {1} does not throw",
            const Decl *, const Decl *);
MINCC_ERROR(OverridesNothing,
            "{0} is annotated '@Override' but does not override a supertype method", const Decl *);
MINCC_ERROR(DiamondOverridesNothing,
            "{0} must be private or override a method, since its anonymous class uses '<>'",
            const Decl *);
MINCC_ERROR(InheritedErasureClash,
            "name clash: {0} overrides a method of {1} that has the same erasure as the unrelated "
            "{2} of {3}",
            const Decl *, const Decl *, const Decl *, const Decl *);
MINCC_ERROR(InheritedSameSignature,
            "{0} inherits {1} and {2}, which have the same signature as its members", const Decl *,
            const Decl *, const Decl *);
MINCC_ERROR(MissingImplementation,
            "{0} is not abstract and does not implement abstract method {1} of {2}", const Decl *,
            const Decl *, const Decl *);
MINCC_ERROR(ConflictingDefaults,
            "{0} inherits conflicting methods {1} from {2} and {3}, and must override them",
            const Decl *, const Decl *, const Decl *, const Decl *);
MINCC_ERROR(RedundantInterface,
            "redundant interface {0} cannot qualify 'super': it is also inherited through {1}",
            const Type *, const Type *);
MINCC_ERROR(OverriddenDefaultCall,
            "{0} is overridden in {1}, so it cannot be called through 'super'", const Decl *,
            const Decl *);
MINCC_ERROR(AbstractCall, "abstract method {0} cannot be called through 'super'", const Decl *);

// Constructors.
MINCC_ERROR(NotInstantiable,
            "cannot instantiate {0}; only a non-abstract, non-enum class can be instantiated",
            const Type *);
MINCC_ERROR(MissingEnclosingInstance, "inner class {0} requires an enclosing instance of {1}",
            const Decl *, const Decl *);
MINCC_ERROR(UnexpectedEnclosingInstance,
            "{0} is not an inner class, so it takes no enclosing instance", const Decl *);
MINCC_ERROR(LocalClassInStaticContext,
            "the local class {0} cannot be instantiated from a nested static context",
            const Decl *);
MINCC_ERROR(SupertypeNotDenotable, "an anonymous class cannot extend the non-denotable type {0}",
            const Type *);
MINCC_ERROR(MisplacedConstructorCall, "an explicit constructor invocation is allowed only once, at "
                                      "the top level of a constructor body");
MINCC_NOTE(ImplicitSuperCall, "this constructor implicitly invokes 'super()'");
MINCC_ERROR(RecursiveConstructor, "recursive constructor invocation in {0}", const Decl *);
MINCC_ERROR(MisplacedReturn, "'return' is not allowed here");

// Types and generics.
MINCC_ERROR(TypeArgumentCount, "wrong number of type arguments for {0}: expected {1}, found {2}",
            const Decl *, int64_t, int64_t);
MINCC_ERROR(PrimitiveTypeArgument, "a type argument must be a reference type, not {0}",
            const Type *);
MINCC_ERROR(TypeArgumentBound, "the type argument {0} is not within its bound {1}", const Type *,
            const Type *);
MINCC_ERROR(MisplacedTypeArguments, "type arguments are not allowed here");
MINCC_ERROR(PartlyRawType, "improperly formed type: an inner class and its enclosing class must "
                           "both be raw or both be parameterized");
MINCC_ERROR(MisplacedWildcard, "a wildcard is not allowed here");
MINCC_ERROR(GenericArray, "generic array creation: {0} is not a reifiable type", const Type *);
MINCC_ERROR(NotReifiable,
            "{0} is not reifiable, so it cannot be checked or represented at run time",
            const Type *);
MINCC_ERROR(CannotInferArgument, "cannot infer type argument {0} for {1}", Identifier, Identifier);
MINCC_ERROR(InvalidCast, "incompatible types: {0} cannot be cast to {1}", const Type *,
            const Type *);
MINCC_ERROR(NotAReference, "expected a reference type, found {0}", const Type *);
MINCC_ERROR(MisplacedInitializer,
            "an array initializer is allowed only for a variable of an array type");

// Lambdas.
MINCC_ERROR(
    MissingFunctionalTarget,
    "a lambda expression or method reference requires a functional interface as its target type");
MINCC_ERROR(NotFunctional,
            "{0} is not a functional interface, which has exactly one abstract method",
            const Type *);
MINCC_ERROR(IncompatibleLambda,
            "lambda expression is incompatible with {0} of {2}, which returns {1}", const Decl *,
            const Type *, const Type *);
MINCC_ERROR(IncompatibleMethodReference,
            "invalid method reference: no overload of {0} is compatible with {1} of {2}",
            Identifier, const Decl *, const Type *);

// Statements.
MINCC_ERROR(UndeclaredLabel, "undefined label {0}", Identifier);
MINCC_ERROR(MisplacedBreak, "'break' must be inside a loop or a switch statement");
MINCC_ERROR(MisplacedContinue,
            "'continue' must be inside a loop, and its label must denote an enclosing loop");
MINCC_ERROR(MisplacedYield, "'yield' must be inside a switch expression");
MINCC_ERROR(JumpOutOfSwitchExpression,
            "cannot jump out of a switch expression; use 'yield' or 'throw'");
MINCC_ERROR(NotIterable, "a for-each loop requires an array or an 'Iterable', not {0}",
            const Type *);
MINCC_ERROR(LoopVariableType,
            "element type {0} cannot be converted to the loop variable's type {1}", const Type *,
            const Type *);
MINCC_ERROR(NotThrowable, "{0} is not a subclass of 'Throwable'", const Type *);
MINCC_ERROR(AlreadyCaught,
            "exception {0} is related by subclassing to {1}, which is already caught", const Type *,
            const Type *);
MINCC_ERROR(NotCloseable, "resource type {0} does not implement 'AutoCloseable'", const Type *);
MINCC_ERROR(SelectorType, "switch selector type {0} is not allowed", const Type *);
MINCC_ERROR(LabelType, "case label has type {0}, but the switch selector has type {1}",
            const Type *, const Type *);
MINCC_ERROR(LabelNotConstant, "a case label must be a constant expression");
MINCC_ERROR(NotAnEnumConstant, "case label must be an enum constant of type {0}, or a pattern",
            const Type *);
MINCC_ERROR(RepeatedLabel, "duplicate case label");
MINCC_ERROR(DominatedLabel, "this case label is dominated by an earlier label");
MINCC_ERROR(FallThroughToPattern,
            "the previous case falls through to a pattern that declares variables");
MINCC_ERROR(
    PatternWithOtherLabel,
    "a pattern that declares variables cannot share its statements with another case label");
MINCC_ERROR(FalseGuard, "a guard cannot be a constant expression with the value 'false'");
MINCC_ERROR(AssignmentInGuard, "a guard cannot assign to {0}, which is declared outside it",
            const Decl *);
MINCC_ERROR(NotExhaustive, "switch is not exhaustive: it does not cover every value of {0}",
            const Type *);
MINCC_ERROR(MissingYield, "switch expression can complete without yielding a value");
MINCC_ERROR(RecordPatternMismatch, "{0} is not a record with {1} components", const Type *,
            int64_t);

// Flow.
MINCC_ERROR(MissingReturn, "missing return statement; the return type is {0}", const Type *);
MINCC_ERROR(InitializerCannotComplete, "an initializer of this class cannot complete normally");
MINCC_ERROR(MayBeUnassigned, "variable {0} may be read before it is initialized", const Decl *);
MINCC_ERROR(MayBeAssigned, "final variable {0} may already be assigned", const Decl *);
MINCC_ERROR(FinalNotAssigned, "final field {0} may not have been initialized", const Decl *);
MINCC_ERROR(NotEffectivelyFinal, "{0} is captured, so it must be final or effectively final",
            const Decl *);
MINCC_ERROR(GuardVariableNotFinal,
            "{0} is used in a guard, so it must be final or effectively final", const Decl *);
MINCC_ERROR(ResourceNotFinal, "{0} is used as a resource, so it must be final or effectively final",
            const Decl *);
MINCC_NOTE(AssignedHere, "the variable is assigned here");
MINCC_ERROR(UnreportedException,
            "unreported exception {0} must be caught or declared with 'throws'", const Type *);
MINCC_ERROR(NeverThrown, "exception {0} is never thrown in the body of this 'try'", const Type *);

// The whole program.
MINCC_ERROR(NoMainMethod, "no class has a 'main' method");
MINCC_ERROR(MembersWithoutMain, "a compact source file must declare a method 'void main()'");
MINCC_ERROR(NoMainInClass, "no class named {0} has a 'main' method", Identifier);
MINCC_WARNING(
    SeveralMainClasses, "several-main-classes",
    "the project has several main classes, and {0} is used; select one with '--main-class'",
    Identifier);
MINCC_NOTE(OtherMainClass, "{0} also has a 'main' method", Identifier);

} // namespace mincc::diag
