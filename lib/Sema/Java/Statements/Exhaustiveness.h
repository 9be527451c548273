// Exhaustiveness and dominance of switch labels (JLS 14.11.1, 14.11.1.1).
#pragma once

#include "../../Core/Checker.h"

#include "mincc/AST/Sugar.h"

namespace mincc::sema::java {

/// The set of values that a case label matches: one enum constant, all values of a type, or the
/// values of a record type whose components lie in the given spaces.
struct PatternSpace {
  const mincc::Type *Type;
  const VarDecl *EnumConstant = nullptr;
  bool IsRecord = false;
  ArrayRef<PatternSpace> Components{};
};

PatternSpace getPatternSpace(Checker &C, const Pattern *P);
/// Returns true if every non-null value of \p T lies in one of the \p Spaces.
bool isExhaustive(Checker &C, const Type *T, ArrayRef<PatternSpace> Spaces);
/// Returns true if \p Earlier matches every value that \p Later matches.
bool dominates(Checker &C, const PatternSpace &Earlier, const PatternSpace &Later);

} // namespace mincc::sema::java
