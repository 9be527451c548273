// Unqualified name lookup, and the declaration of names in the innermost scope.
#include "Lookup.h"

#include "../Classes/MemberLookup.h"
#include "../Java/Java.h"
#include "Foreign/Foreign.h"
#include "Indexing.h"
#include "Notes.h"

namespace mincc::sema {

/// Returns the innermost declaration in the context \p Owner. This skips the locals of any function
/// whose checking is suspended while a declaration is completed on demand.
static Decl *findOwnedBy(const Binding *Entry, const Context *Owner) {
  while (Entry && Entry->Owner != Owner)
    Entry = Entry->Shadowed;
  return Entry ? Entry->Declaration : nullptr;
}

static Decl *findTypeParameter(const Context *Ctx, Identifier Name) {
  for (TypeAliasDecl *Parameter : Ctx->TypeParameters)
    if (Parameter->Name == Name)
      return Parameter;
  return nullptr;
}

static Decl *findTopLevelClass(Checker &C, Identifier Name, NameSpace Space) {
  return Space == NameSpace::Type ? C.Classes.TopLevel.lookup({Identifier(), Name}) : nullptr;
}

static LookupResult findName(Checker &C, const syntax::Name &Name, NameSpace Space) {
  const Binding *Entry = C.Scopes.find(Name.Id, Space);
  if (Entry && (!C.Current->Class || Entry->Owner == C.Current ||
                (!Entry->Owner && Space == NameSpace::Type)))
    return {Entry->Declaration};

  // Inside a class, search each enclosing context in turn, and at each class its supertypes too.
  bool CrossesStatic = false;
  for (const Context *Ctx = C.Current; Ctx; Ctx = Ctx->Parent) {
    Decl *Found = findOwnedBy(Entry, Ctx);
    if (!Found && Space == NameSpace::Type)
      Found = findTypeParameter(Ctx, Name.Id);
    if (Found)
      return {Found, nullptr, CrossesStatic};
    if (Ctx->Kind == ContextKind::Class)
      if (Decl *Member = findMember(C, Ctx->Class, Name, Space))
        return {Member, Ctx->Class, CrossesStatic};
    CrossesStatic |= Ctx->IsStatic;
  }
  if (Decl *Found = C.Env.Finder ? java::findImported(C, *C.Current->File, Name, Space)
                                 : findTopLevelClass(C, Name.Id, Space))
    return {Found};
  Decl *Predeclared = findOwnedBy(Entry, nullptr);
  return {Predeclared ? Predeclared : findForeign(C, Name.Id, Space)};
}

LookupResult lookup(Checker &C, const syntax::Name &Name, NameSpace Space) {
  LookupResult Found = findName(C, Name, Space);
  C.recordUse(Name.Range, Found.Declaration);
  return Found;
}

void declare(Checker &C, Decl *D, NameSpace Space) {
  if (!D->Name)
    return;
  const Binding *Earlier = C.Scopes.find(D->Name, Space);
  if (Earlier && !Earlier->Owner && Earlier->Declaration->isFinal() &&
      !isa<VarDecl>(Earlier->Declaration)) {
    C.report(D->Range, diag::RedeclaredBuiltin, D->Name);
    return;
  }
  if (Earlier && C.Scopes.findInInnermostScope(D->Name, Space)) {
    reportRedeclared(C, {D->Name, D->Range}, Earlier->Declaration);
    return;
  }
  if (C.Index)
    indexDeclaration(C, D);
  C.Scopes.declare(D, Space, C.Current);
}

} // namespace mincc::sema
