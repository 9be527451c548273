// Sema's diagnostics for names, types, calls and statements, which all languages share.
// Those for classes are in ClassDiagnostics.h.
#pragma once

#include "mincc/AST/Decl.h"
#include "mincc/Basic/Diagnostic.h"

namespace mincc::diag {

// Declarations.
MINCC_ERROR(Redeclared, "{0} is already declared", Identifier);
MINCC_WARNING(RedeclaredVariable, "redeclared", "{0} is redeclared in the same scope", Identifier);
MINCC_ERROR(RedeclaredBuiltin, "{0} is predeclared and cannot be redeclared", Identifier);
MINCC_NOTE(EarlierDeclaration, "previous declaration of {0} is here", Identifier);
MINCC_NOTE(DeclaredHere, "{0} is declared here", const Decl *);
MINCC_ERROR(VoidVariable, "{0} cannot have type 'void'", Identifier);
MINCC_ERROR(VoidElement, "an array cannot have elements of type 'void'");
MINCC_ERROR(EmptyArray, "an array must have at least one element");
MINCC_ERROR(TypeTooLarge,
            "type is too large: it has more than {0} scalar values, which is mincc's limit",
            int64_t);
MINCC_ERROR(TypeTooDeep, "type is nested more than {0} levels deep, which is mincc's limit",
            int64_t);
MINCC_WARNING(RepeatedField, "repeated-field",
              "duplicate field {0}; a field selection refers to the first", Identifier);
MINCC_ERROR(PrototypeMismatch, "{0} does not match its prototype", Identifier);
MINCC_NOTE(PrototypeHere, "the prototype has parameter types {0} and return type {1}", StringRef,
           const Type *);
MINCC_ERROR(CannotInferVariable,
            "cannot infer the type of {0} without an initializer that has a type", Identifier);
MINCC_WARNING(UnusedVariable, "unused-variable", "unused variable {0}", Identifier);
MINCC_WARNING(NeverAssigned, "uninitialized",
              "{0} is read but never initialized, so it is always zero", Identifier);

// Names.
MINCC_ERROR(Undeclared, "undeclared identifier {0}", Identifier);
MINCC_ERROR(UndeclaredFunction, "call to undeclared function {0}", Identifier);
MINCC_ERROR(UndeclaredType, "unknown type name {0}", Identifier);
MINCC_NOTE(SimilarName, "did you mean {0}?", Identifier);
MINCC_NOTE(DeclaredLater, "{0} is declared here, but must be declared before it is used",
           Identifier);
MINCC_ERROR(NotAType, "{0} is not a type", Identifier);
MINCC_ERROR(NotAStruct, "{0} is not the name of a struct type", Identifier);
MINCC_ERROR(TypeAsValue, "{0} is a type, not a value", Identifier);
MINCC_ERROR(FunctionAsValue, "{0} cannot be used as a value; a call requires parentheses",
            Identifier);
MINCC_ERROR(NoFields, "a value of type {0} has no fields", const Type *);
MINCC_ERROR(NoSuchField, "type {0} has no field named {1}", const Type *, Identifier);

// Expressions. A mismatch takes the actual type and then the expected type.
MINCC_ERROR(NotAnArray, "cannot index a value of non-array type {0}", const Type *);
MINCC_ERROR(IndexType, "array index has type {0}, but must have type {1}", const Type *,
            const Type *);
MINCC_ERROR(LengthType, "array length has type {0}, but must have type {1}", const Type *,
            const Type *);
MINCC_ERROR(ConditionType, "condition has type {0}, but must have type {1}", const Type *,
            const Type *);
MINCC_ERROR(LoopConditionType, "loop condition has type {0}, but must have type {1}", const Type *,
            const Type *);
MINCC_ERROR(ElementType, "array element has type {0}, but the element type is {1}", const Type *,
            const Type *);
MINCC_NOTE(ElementTypeInferredHere, "the element type is inferred from this element");
MINCC_ERROR(RepeatedAggregateField, "duplicate field {0} in record aggregate", Identifier);
MINCC_NOTE(FirstSpecifiedHere, "previous occurrence is here");
MINCC_ERROR(BranchTypes, "branches have incompatible types {0} and {1}", const Type *,
            const Type *);
MINCC_ERROR(BranchType, "branch has type {0}, but the expected type is {1}", const Type *,
            const Type *);
MINCC_ERROR(VoidValue, "an expression of type 'void' cannot be used as a value");
MINCC_NOTE(NeedsCast, "possible lossy conversion; narrowing to {0} requires a cast", const Type *);
MINCC_NOTE(InEnclosingConstruct, "in the construct that starts here");

// Assignment. The first highlight is the target.
MINCC_ERROR(AssignmentType, "cannot assign a value of type {0} to a variable of type {1}",
            const Type *, const Type *);
MINCC_ERROR(UnassignableType,
            "cannot assign {0} to {1}: the type is not assignable; assign each field", const Type *,
            const Type *);
MINCC_ERROR(NotAssignable,
            "expression is not assignable; expected a variable, a field or an array element");
MINCC_ERROR(AssignmentToConstant, "cannot assign to constant {0}", const Decl *);

// Operators.
MINCC_ERROR(UnknownOperator, "unknown operator {0}", Identifier);
MINCC_ERROR(NotPrefix, "{0} is a binary operator and requires two operands", Identifier);
MINCC_ERROR(NotInfix, "{0} is a unary operator and cannot have two operands", Identifier);
MINCC_NOTE(NoUnaryMinus, "there is no unary minus; subtract from zero, as in '(0 - 1)'");
MINCC_NOTE(AdjacentOperators, "adjacent operator characters form one operator; write '{0} {1}'",
           StringRef, StringRef);
MINCC_ERROR(OperandType, "operator {0} requires {2}, but this operand has type {1}", Identifier,
            const Type *, const Type *);
MINCC_ERROR(InvalidOperand, "operator {0} cannot be applied to {1}", Identifier, const Type *);
/// The highlights are the two operands.
MINCC_ERROR(InvalidOperands, "operator {0} cannot be applied to {1} and {2}", Identifier,
            const Type *, const Type *);
MINCC_NOTE(LeftAssociative,
           "these operators are left-associative; put the comparison in parentheses");
MINCC_WARNING(NoShortCircuit, "no-short-circuit",
              "operator {0} does not short-circuit here, because its right operand contains a call",
              Identifier);

// Calls. NotCallable and ArgumentCount point at the callee and highlight the arguments first.
MINCC_ERROR(NotCallable, "{0} is not callable", Identifier);
MINCC_ERROR(ArgumentCount, "wrong number of arguments to {0}: expected {1}, found {2}", Identifier,
            int64_t, int64_t);
MINCC_NOTE(ArgumentMismatchHere, "the argument list differs from the parameter list here");
MINCC_ERROR(ArgumentType, "argument has type {0}, but the parameter has type {1}", const Type *,
            const Type *);
MINCC_ERROR(ArgumentNeedsMode, "argument must be marked {0} to match its parameter", PassingMode);
MINCC_ERROR(ArgumentHasMode,
            "argument cannot be marked {0}, because its parameter is passed by value", PassingMode);
MINCC_ERROR(ConstantAsVariable, "{0} is a constant and cannot be passed as a 'var' argument",
            const Decl *);
MINCC_ERROR(NotAProcedure, "{0} is not a procedure", Identifier);
MINCC_ERROR(NotAFunction, "{0} is not a function", Identifier);
MINCC_ERROR(NoMatchingCall, "no overload of {0} accepts the argument types ({1})", Identifier,
            StringRef);
/// As NoMatchingCall, for a predeclared function with one argument. Located at the argument.
MINCC_ERROR(NoOverloadForType, "{0} does not accept an argument of type {1}", Identifier,
            const Type *);
MINCC_NOTE(Candidate, "candidate {0} is not applicable", const Decl *);
MINCC_ERROR(AmbiguousCall, "ambiguous call: both {0} and {1} are applicable", const Decl *,
            const Decl *);
MINCC_ERROR(DiscardedResult,
            "the return value of {0} must be used; it cannot be called as a statement", Identifier);

// Statements.
MINCC_ERROR(ReturnType, "cannot return a value of type {0}; the return type is {1}", const Type *,
            const Type *);
MINCC_ERROR(ReturnNeedsValue, "missing return value of type {0}", const Type *);
MINCC_ERROR(ReturnHasValue, "unexpected return value; the return type is 'void'");
MINCC_ERROR(Unreachable, "unreachable statement");
MINCC_WARNING(MayNotReturn, "return-type",
              "control can reach the end of non-void function {0}, which then returns zero",
              Identifier);

// The whole program.
MINCC_ERROR(NoMain, "the program has no function named 'main'");
MINCC_ERROR(MainHasParameters, "'main' cannot have parameters");
MINCC_ERROR(NeverDefined, "function {0} is called but never defined", Identifier);

} // namespace mincc::diag
