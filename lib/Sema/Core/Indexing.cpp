// Records the symbol-index entries that need an extra lookup.
#include "Indexing.h"

#include "../Classes/ClassInfo.h"
#include "../Classes/Hierarchy.h"
#include "../Classes/MemberLookup.h"
#include "../Classes/Members.h"
#include "../Java/Java.h"
#include "Lookup.h"

#include "llvm/ADT/SmallVectorExtras.h"

namespace mincc::sema {

/// Returns the declaration that \p D will shadow. Reports nothing and records no use.
static const Decl *findShadowed(Checker &C, const Decl *D) {
  NameSpace Space = getNameSpace(D);
  // Looking up a class could load another file.
  if (Space == NameSpace::Type && C.Env.Finder)
    return nullptr;
  SpeculativeCheckScope Speculative(C, D->Range);
  return lookup(C, {D->Name, D->Range}, Space).Declaration;
}

void indexDeclaration(Checker &C, const Decl *D) {
  if (!C.isInLibrary())
    C.Index->addEntry(D, findShadowed(C, D));
}

static const Decl *findShadowedByField(Checker &C, ClassInfo *Class, const Decl *Field) {
  SpeculativeCheckScope Speculative(C, Field->Range);
  if (ClassDecl *Super = Class->getSuperclass())
    if (const Decl *Inherited =
            findMember(C, Super, {Field->Name, Field->Range}, NameSpace::Variable);
        Inherited && !Inherited->isPrivate())
      return Inherited;
  auto InHeader = C.enter(Class->Header);
  return findShadowed(C, Field);
}

void indexClass(Checker &C, ClassInfo *Class) {
  for (const FunctionDecl *Constructor : Class->Constructors)
    C.recordRelatedDecls(Constructor, Class);
  if (Class->TagKind == ClassKind::Record)
    for (const FieldDecl *Component : Class->Fields)
      java::indexRecordComponent(C, Class, Component);
  // The offset of a field depends on the types of those that the class inherits.
  for (ClassDecl *Super : getSupertypes(C, Class))
    for (FieldDecl *Field : Super->Fields)
      completeField(C, Field);

  C.Index->addScope(Class->Syntax->Range, Class);
  if (Class->NestingKind == Nesting::TopLevel)
    C.Index->addEntry(Class, nullptr);

  // Fields come first, because a record's accessors and constructor share their positions.
  SmallVector<const Decl *> Members;
  for (const auto &[Name, SameName] : Class->Members)
    llvm::copy_if(SameName, std::back_inserter(Members), llvm::IsaPred<ValueDecl, ClassDecl>);
  llvm::sort(Members, [](const Decl *A, const Decl *B) { return A->Range.Begin < B->Range.Begin; });
  llvm::append_range(Members, Class->Methods);
  for (const Decl *Member : Members)
    C.Index->addEntry(Member,
                      isa<ValueDecl>(Member) ? findShadowedByField(C, Class, Member) : nullptr);
}

void indexRecordType(Checker &C, const Type *T, ArrayRef<NamedField> Fields) {
  if (const auto *Record = dyn_cast<RecordType>(T))
    C.Index->addRecord(Record, llvm::map_to_vector(Fields, std::mem_fn(&NamedField::Range)));
}

} // namespace mincc::sema
