// Exhaustiveness and dominance of switch labels. Exhaustiveness is decided by specialising a
// pattern matrix, as in Maranget's "Warnings for pattern matching".
#include "Exhaustiveness.h"

#include "../../Classes/ClassInfo.h"
#include "../../Classes/Hierarchy.h"
#include "../../Classes/MemberLookup.h"
#include "../../Classes/Members.h"
#include "../Generics/Types.h"
#include "../Java.h"
#include "../Supertypes.h"
#include "Pattern.h"

#include "llvm/ADT/SmallVectorExtras.h"

namespace mincc::sema::java {

PatternSpace getPatternSpace(Checker &C, const Pattern *P) {
  if (!P->isRecordPattern() || P->Type->isError())
    return {P->Type};
  auto Components = llvm::map_to_vector<4>(P->Components, [&](const PatternComponent &Component) {
    return getPatternSpace(C, Component.Subpattern);
  });
  return {.Type = P->Type, .IsRecord = true, .Components = C.AST.copy(Components)};
}

/// Returns the types of the components of the record type \p T.
static SmallVector<const Type *, 4> getComponentTypes(Checker &C, const ClassType *T) {
  return llvm::map_to_vector<4>(T->Class->Fields, [&](FieldDecl *Component) {
    completeField(C, Component);
    return getMemberType(C, T, T->Class, Component->Type);
  });
}

static bool isSubtypeOfErasure(Checker &C, const Type *Sub, const Type *Super) {
  return isSubtype(C, Sub, C.AST.erase(Super));
}

bool dominates(Checker &C, const PatternSpace &Earlier, const PatternSpace &Later) {
  if (Earlier.EnumConstant || Earlier.Type->isError() || Later.Type->isError() ||
      !isSubtypeOfErasure(C, Later.Type, Earlier.Type))
    return false;
  return !Earlier.IsRecord ||
         (Later.IsRecord && std::ranges::equal(Earlier.Components, Later.Components,
                                               [&](const PatternSpace &A, const PatternSpace &B) {
                                                 return dominates(C, A, B);
                                               }));
}

namespace {

/// A row of the pattern matrix: one label's space for each column. A null entry is a wildcard.
using Row = SmallVector<const PatternSpace *, 4>;

class ExhaustivenessChecker {
public:
  explicit ExhaustivenessChecker(Checker &C) : C(C) {}

  /// Returns true if some row matches each tuple of values of the column \p Types.
  bool covers(TypeList Types, ArrayRef<Row> Rows) {
    if (Types.empty() || Rows.empty())
      return !Rows.empty();
    ClassSet Covered;
    return covers(Types.front(), Types.drop_front(), Rows, Covered);
  }

private:
  /// A class can be reached through exponentially many chains of sealed interfaces.
  using ClassSet = llvm::SmallPtrSet<const ClassDecl *, 8>;

  /// Splits the type \p First of the first column into its constants, components or subclasses.
  bool covers(const Type *First, TypeList Rest, ArrayRef<Row> Rows, ClassSet &Covered) {
    SmallVector<Row, 4> Unconditional = specialize(First, Rows, nullptr);
    if (covers(Rest, Unconditional))
      return true;
    // No row distinguishes the values of this column.
    if (Unconditional.size() == Rows.size())
      return false;
    return llvm::any_of(getClassesOf(C, First), [&](ClassDecl *Class) {
      const ClassType *T = asSuper(C, First, Class);
      if (Class->TagKind == ClassKind::Record)
        return coversRecord(T, Rest, Rows);
      if (Class->TagKind == ClassKind::Enum)
        return llvm::all_of(getInfo(Class)->EnumConstants, [&](const VarDecl *Constant) {
          return covers(Rest, specialize(T, Rows, Constant));
        });
      return Class->Modifiers.has(Modifier::Sealed) && Class->isAbstract() &&
             coversSubclasses(T, Rest, Rows, Covered);
    });
  }

  bool isUnconditional(const PatternSpace *S, const Type *T) {
    return !S || (!S->EnumConstant && !S->IsRecord && isSubtypeOfErasure(C, T, S->Type));
  }

  /// Returns the rows that match all of \p T or the optional \p Constant, minus the first column.
  SmallVector<Row, 4> specialize(const Type *T, ArrayRef<Row> Rows, const VarDecl *Constant) {
    SmallVector<Row, 4> Specialized;
    for (const Row &Current : Rows)
      if (isUnconditional(Current.front(), T) ||
          (Constant && Current.front()->EnumConstant == Constant))
        Specialized.emplace_back(llvm::drop_begin(Current));
    return Specialized;
  }

  bool coversRecord(const ClassType *T, TypeList Rest, ArrayRef<Row> Rows) {
    SmallVector<const Type *, 4> Types = getComponentTypes(C, T);
    SmallVector<Row, 4> Expanded;
    bool IsDeconstructed = false;
    for (const Row &Current : Rows) {
      Row Columns;
      if (isUnconditional(Current.front(), T)) {
        Columns.resize(Types.size());
      } else if (Current.front()->IsRecord && isSubtypeOfErasure(C, T, Current.front()->Type)) {
        IsDeconstructed = true;
        llvm::append_range(Columns, llvm::make_pointer_range(Current.front()->Components));
      } else {
        continue;
      }
      llvm::append_range(Columns, llvm::drop_begin(Current));
      Expanded.push_back(std::move(Columns));
    }
    llvm::append_range(Types, Rest);
    return IsDeconstructed && covers(Types, Expanded);
  }

  bool coversSubclasses(const ClassType *T, TypeList Rest, ArrayRef<Row> Rows, ClassSet &Covered) {
    return llvm::all_of(getPermittedSubclasses(C, T->Class), [&](ClassDecl *Sub) {
      if (Sub == T->Class || Covered.contains(Sub) || !isSubclass(C, Sub, T->Class) ||
          !isCastable(C, T, Sub->Type))
        return true;
      if (!covers(inferSubtype(C, Sub, T), Rest, Rows, Covered))
        return false;
      Covered.insert(Sub);
      return true;
    });
  }

  Checker &C;
};

} // namespace

bool isExhaustive(Checker &C, const Type *T, ArrayRef<PatternSpace> Spaces) {
  return ExhaustivenessChecker(C).covers(
      T, llvm::map_to_vector<8>(Spaces, [](const PatternSpace &S) { return Row{&S}; }));
}

} // namespace mincc::sema::java
