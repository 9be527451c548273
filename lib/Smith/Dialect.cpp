// The feature table of each language, and the subset that each course uses.
#include "mincc/Smith/Dialect.h"

namespace mincc::smith {

using enum Feature;

void Dialect::set(ArrayRef<Feature> List, bool Present) {
  for (Feature F : List)
    Features[static_cast<size_t>(F)] = Present;
}

Dialect getDialect(Language Lang) {
  Dialect D{Lang};
  D.set({Increment, Input, ZeroInitialization, OrderedEffects, CheckedFailures}, true);
  switch (Lang) {
  case Language::Minim:
    D.Name = "minim";
    D.Suffix = "minim";
    D.set({Strings, StringEquality, Records, Globals, LocalsShadowLocals, Negation,
           AssignmentValues, DiscardedResults, EarlyReturn, UnassignedLocals, WrappingArithmetic},
          true);
    break;
  case Language::Triangle:
    D.Name = "triangle";
    D.Suffix = "tri";
    D.set({Characters, Records, Aggregates, Globals, Constants, NestedRoutines, ReferenceParameters,
           RoutineParameters, PureFunctions, LocalsShadowLocals, Remainder, Conditional, Scaling,
           BracesForBlocks, DoWhile, MidTestLoop, UnassignedLocals},
          true);
    D.MinInt = -INT64_MAX;
    D.MaxInt = INT64_MAX;
    break;
  case Language::SimpleJava:
    D.Name = "simplejava";
    D.Suffix = "sjava";
    D.set({Heap, Methods, Null, Initializers, ClassesFirst, LocalsShadowLocals, Redeclaration,
           SeparateNameSpaces, Negation, EarlyReturn, DoWhile, For, UnassignedLocals,
           WrappingArithmetic},
          true);
    D.EagerLogic = EagerEvaluation::IfItCalls;
    D.LineEnd = " \n";
    break;
  case Language::Java:
    D.Name = "java";
    D.Suffix = "java";
    D.set({Strings, SizedIntegers, Heap, Methods, Interfaces, Null, Casts, ArrayValues}, true);
    D.set({Globals, Initializers, RoutineParameters, SeparateNameSpaces}, true);
    D.set({Negation, Remainder, Bitwise, Conditional, AssignmentValues, CompoundAssignment}, true);
    D.set({DiscardedResults, EarlyReturn, DoWhile, For, Jumps, Exceptions, WrappingArithmetic},
          true);
    break;
  }
  return D;
}

Dialect getCourseDialect(Language Lang) {
  Dialect D = getDialect(Lang);
  D.set({CheckedFailures}, false);
  if (Lang == Language::Java) // The JLS leaves nothing undefined.
    return D;
  D.set({ZeroInitialization, UnassignedLocals, WrappingArithmetic, OrderedEffects}, false);
  if (Lang == Language::Minim) {
    D.set({Records}, false);
    D.set({NamesBeforeTypes}, true);
    return D;
  }
  D.EagerLogic = EagerEvaluation::Always;
  if (Lang == Language::SimpleJava) {
    D.set({Methods, Null}, false);
    return D;
  }
  D.set({Increment, Scaling, BracesForBlocks, DoWhile, MidTestLoop}, false);
  D.set({OrderedEffects}, true); // Its expressions have no side effects.
  D.MinInt = -INT16_MAX;
  D.MaxInt = INT16_MAX;
  D.MaxInstructions = D.MaxDataWords = 1024;
  return D;
}

} // namespace mincc::smith
