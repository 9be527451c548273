// The state and the functions that the files of this directory share.
#pragma once

#include "../../Classes/ClassInfo.h"
#include "../State.h"

#include "llvm/ADT/BitmaskEnum.h"

namespace mincc::sema::java {

LLVM_ENABLE_BITMASK_ENUMS_IN_NAMESPACE();

/// A set of the constants of `java.lang.annotation.ElementType` (JLS 9.6.4.1).
enum class Targets : uint16_t {
  None = 0,
  Type = 1 << 0,
  Field = 1 << 1,
  Method = 1 << 2,
  Parameter = 1 << 3,
  Constructor = 1 << 4,
  LocalVariable = 1 << 5,
  AnnotationType = 1 << 6,
  Package = 1 << 7,
  TypeParameter = 1 << 8,
  Module = 1 << 9,
  RecordComponent = 1 << 10,
  TypeUse = 1 << 11,
  Declarations = TypeUse - 1,
  LLVM_MARK_AS_BITMASK_ENUM(TypeUse)
};

/// From the shortest to the longest.
enum class RetentionPolicy : uint8_t { Source, Class, Runtime };

/// What the annotations on an annotation interface specify (JLS 9.6.3, 9.6.4).
struct MetaAnnotations {
  std::optional<Targets> Target;
  RetentionPolicy Retention = RetentionPolicy::Class;
  bool IsDocumented = false;
  bool IsInherited = false;
  const syntax::Annotation *Repeatable = nullptr; ///< Optional.
  ClassInfo *Container = nullptr;                 ///< Optional: the class that Repeatable names.
};

/// A list of annotations and the construct that it annotates.
struct AnnotationSite {
  const syntax::Modifiers *Mods;
  Targets Applicable;        ///< An annotation needs one of these targets.
  Decl *Annotated = nullptr; ///< Null for a package, a type parameter or a type.
  /// Optional: the type that has the list before one of its names.
  const syntax::Type *Type = nullptr;
  Context *Enclosing = nullptr;
  const Binding *ScopeTop = nullptr; ///< The top of the scope table at the site.
};

struct AnnotationTable {
  llvm::MapVector<const syntax::Modifiers *, AnnotationSite> Sites;
  size_t CheckedSiteCount = 0;
  llvm::DenseMap<const ClassInfo *, MetaAnnotations> Meta{};
  /// For reflection: the interface of each checked annotation, and the type in each class literal.
  llvm::DenseMap<const syntax::Type *, const Type *> ResolvedTypes{};
  /// For reflection: each checked element value that is a constant or an enum constant.
  llvm::DenseMap<const syntax::Expr *, const Expr *> Constants{};
};

inline AnnotationTable &getAnnotationTable(Checker &C) {
  if (!C.JavaState.Annotations)
    C.JavaState.Annotations = C.AST.make<AnnotationTable>();
  return *C.JavaState.Annotations;
}

/// Returns null unless \p T is an annotation interface.
inline ClassInfo *asAnnotationInterface(const Type *T) {
  const auto *Class = dyn_cast<ClassType>(T);
  return Class && Class->Class->TagKind == ClassKind::Annotation ? getInfo(Class->Class) : nullptr;
}

//===--- Applicability.cpp ---===//

/// Requires that the scope of \p Site is current.
void checkAnnotationSite(Checker &C, const AnnotationSite &Site);

//===--- ElementValues.cpp ---===//

/// Checks the name and the values of an annotation. Returns its interface, or null after an error.
ClassInfo *checkAnnotation(Checker &C, const syntax::Annotation &Annotation);
void checkElementValue(Checker &C, const syntax::Expr *E, const Type *Expected);

//===--- MetaAnnotations.cpp ---===//

MetaAnnotations getMetaAnnotations(Checker &C, ClassInfo *Interface);
/// Returns the value of an annotation that has one element, or each item if that value is an array.
syntax::List<syntax::Expr> getSingleElementValues(const syntax::Annotation &Annotation);
/// Returns the last identifier of \p E if that is a name, possibly in parentheses, or else an empty
/// one.
Identifier getLastIdentifier(const syntax::Expr *E);

} // namespace mincc::sema::java
