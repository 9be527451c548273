// The differences between the four languages, as data. The generator and the evaluator query a
// Dialect, never the language.
#pragma once

#include "mincc/Basic/LLVM.h"

#include <bitset>
#include <cstdint>

namespace mincc::smith {

enum class Language : uint8_t { Minim, Triangle, SimpleJava, Java };

enum class Feature : uint8_t {
  // Types.
  Characters, ///< A type distinct from the integers, with conversions in both directions.
  Strings,    ///< String literals, as operands of output statements.
  StringEquality,
  SizedIntegers, ///< 8-, 16- and 64-bit types, in addition to `int`.
  Records,
  Aggregates, ///< Fixed-length arrays. They and records have value semantics.
  Heap,       ///< Arrays and classes with reference semantics.
  Methods,    ///< With constructors, inheritance and overloading.
  Interfaces, ///< Each has default methods, and is the root of a tree of classes.
  Null,
  Casts,       ///< With `instanceof`, covariant arrays and member access on any expression.
  ArrayValues, ///< Heap arrays have literals and a length, and can be results.
  // Declarations.
  Globals,
  Constants,
  Initializers, ///< Variables have them, and may be declared among the statements.
  ClassesFirst,
  NestedRoutines,
  ReferenceParameters,
  RoutineParameters,
  PureFunctions, ///< A function's body is an expression.
  LocalsShadowLocals,
  Redeclaration, ///< Declaring a name twice in one scope is no error.
  SeparateNameSpaces,
  // Expressions.
  Negation,
  Remainder,
  Bitwise,
  Conditional,
  AssignmentValues,
  CompoundAssignment,
  Scaling, ///< An operator that multiplies by 100, and a statement that doubles.
  // Statements.
  BracesForBlocks, ///< As an alternative spelling of `begin` and `end`.
  Increment,
  DiscardedResults,
  EarlyReturn,
  DoWhile,
  MidTestLoop,
  For,
  Jumps, ///< `break`, `continue` and `switch`.
  Exceptions,
  Input,
  // Semantic guarantees.
  ZeroInitialization,
  UnassignedLocals,
  WrappingArithmetic,
  OrderedEffects,   ///< Left-to-right arguments; the operand of `++` is evaluated once.
  CheckedFailures,  ///< A failed run-time check exits with a nonzero status.
  NamesBeforeTypes, ///< After a name error, type errors go unreported.
};

/// When `and` and `or` evaluate the right operand although the left one determines the result.
enum class EagerEvaluation : uint8_t { Never, IfItCalls, Always };

struct Dialect {
  Language Lang;
  StringRef Name, Suffix;
  std::bitset<64> Features;
  int64_t MinInt = INT32_MIN, MaxInt = INT32_MAX;
  EagerEvaluation EagerLogic = EagerEvaluation::Never;
  StringRef LineEnd = "\n"; ///< Printed after each value.
  /// The limits of the course's abstract machine.
  size_t MaxInstructions = SIZE_MAX, MaxDataWords = SIZE_MAX;

  bool has(Feature F) const { return Features[static_cast<size_t>(F)]; }
  void set(ArrayRef<Feature> List, bool Present);
};

/// Returns the language as mincc defines it.
Dialect getDialect(Language Lang);

/// Returns the subset that a course's compiler must handle.
Dialect getCourseDialect(Language Lang);

} // namespace mincc::smith
