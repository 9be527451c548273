// Resolves the syntax of a type to the type that it denotes.
#include "ResolveType.h"

#include "../Java/Java.h"
#include "Completion.h"
#include "Declaration.h"
#include "Foreign/Foreign.h"
#include "Function.h"
#include "Indexing.h"
#include "Lookup.h"
#include "Notes.h"
#include "TypoCorrection.h"

#include "mincc/Sema/ClassDiagnostics.h"

namespace mincc::sema {

const Type *checkTypeSize(Checker &C, const Type *T, SourceRange Range) {
  if (T->Depth > MaxTypeDepth)
    C.report(Range, diag::TypeTooDeep, MaxTypeDepth);
  else if (countScalars(T) > MaxScalarsInType)
    C.report(Range, diag::TypeTooLarge, MaxScalarsInType);
  else
    return T;
  return C.AST.ErrorType;
}

static const Type *resolveStructTag(Checker &C, const syntax::Name &Tag) {
  if (isCompletionPoint(C, Tag))
    completeName(C, Tag.Range);
  Decl *Found = lookup(C, Tag, NameSpace::Type).Declaration;
  if (const auto *Alias = dyn_cast_if_present<TypeAliasDecl>(Found))
    return Alias->Aliased;
  if (Tag.Id && (Found || (!diagnoseForeignName(C, Tag, NameSpace::Type) &&
                           C.Current->File->Unit->SyntaxErrorLines.empty())))
    noteDeclaration(C.report(Tag.Range, diag::NotAStruct, Tag.Id), Found);
  return C.AST.ErrorType;
}

static const Type *resolveNamed(Checker &C, const syntax::NamedType *T) {
  if (T->IsStructTag)
    return resolveStructTag(C, T->Name);
  if (T->Qualifier)
    return java::resolveQualifiedType(C, T);
  LookupResult Found = lookup(C, T->Name, NameSpace::Type);
  if (!Found) {
    reportUndeclared(C, T->Name, NameSpace::Type);
    return C.AST.ErrorType;
  }
  if (const auto *Class = dyn_cast<ClassDecl>(Found.Declaration))
    return C.Rules.HasGenerics ? java::resolveClassName(C, T, Found) : Class->Type;
  const auto *Alias = dyn_cast<TypeAliasDecl>(Found.Declaration);
  if (!Alias) {
    noteDeclaration(C.report(T->Range, diag::NotAType, T->Name.Id), Found.Declaration);
    return C.AST.ErrorType;
  }
  if (Found.CrossesStatic && isa<VariableType>(Alias->Aliased))
    C.report(T->Range, diag::NonStaticInStaticContext, Alias);
  if (!T->Arguments.empty() && !Alias->Aliased->isError())
    C.report(T->Range, diag::TypeArgumentCount, Alias, 0, T->Arguments.size());
  return Alias->Aliased;
}

static const Type *resolveArray(Checker &C, const syntax::ArrayType *T) {
  const Type *Element = resolveType(C, T->Element);
  if (Element->isVoid())
    C.report(T->Element->Range, diag::VoidElement);
  if (Element->isVoid() || Element->isError())
    return C.AST.ErrorType;
  return checkTypeSize(C, C.AST.getArrayType(Element), T->Range);
}

static const Type *resolveFixedArray(Checker &C, const syntax::FixedArrayType *T) {
  const Type *Element = resolveType(C, T->Element);
  if (T->Length == 0)
    C.report(T->LengthRange, diag::EmptyArray);
  if (T->Length == 0 || Element->isError())
    return C.AST.ErrorType;
  return checkTypeSize(C, C.AST.getFixedArrayType(Element, T->Length), T->Range);
}

static const Type *resolveRecord(Checker &C, const syntax::RecordType *T) {
  SmallVector<NamedField> Fields;
  llvm::SmallDenseMap<Identifier, SourceRange, 8> Seen;
  bool IsInvalid = false;
  for (const syntax::VarDecl *Field : T->Fields) {
    const syntax::Name &Name = Field->Name;
    Fields.push_back({Name.Id, Name.Range, resolveVariableType(C, Field)});
    IsInvalid |= !Name.Id || Fields.back().Type->isError();
    if (auto [First, IsNew] = Seen.try_emplace(Name.Id, Name.Range); !IsNew && Name.Id)
      C.report(Name.Range, diag::RepeatedField, Name.Id)
          .note(First->second, diag::EarlierDeclaration, Name.Id);
  }
  if (IsInvalid)
    return C.AST.ErrorType;
  const Type *Record = checkTypeSize(C, C.AST.getRecordType(Fields), T->Range);
  if (C.Index)
    indexRecordType(C, Record, Fields);
  return Record;
}

static const Type *resolveRoutine(Checker &C, const syntax::RoutineType *T) {
  SmallVector<ParameterType> Parameters;
  {
    Scope ParameterScope(C.Scopes);
    if (!T->Parameters.empty())
      C.recordScope(T->Parameters.front()->Range.to(T->Parameters.back()->Range));
    for (const VarDecl *Parameter : checkParameters(C, T->Parameters))
      Parameters.push_back({Parameter->Type, Parameter->Mode});
  }
  const Type *Result = T->Result ? resolveType(C, T->Result) : C.AST.VoidType;
  if (Result->isError() ||
      llvm::any_of(Parameters, [](const ParameterType &P) { return P.Type->isError(); }))
    return C.AST.ErrorType;
  return C.AST.getRoutineType(Parameters, Result);
}

static const Type *resolveByKind(Checker &C, const syntax::Type *T) {
  switch (T->Kind) {
  case syntax::TypeKind::Error:
    return C.AST.ErrorType;
  case syntax::TypeKind::Named:
    return checkTypeSize(C, resolveNamed(C, cast<syntax::NamedType>(T)), T->Range);
  case syntax::TypeKind::Array:
    return resolveArray(C, cast<syntax::ArrayType>(T));
  case syntax::TypeKind::FixedArray:
    return resolveFixedArray(C, cast<syntax::FixedArrayType>(T));
  case syntax::TypeKind::Record:
    return resolveRecord(C, cast<syntax::RecordType>(T));
  case syntax::TypeKind::Routine:
    return resolveRoutine(C, cast<syntax::RoutineType>(T));
  case syntax::TypeKind::Wildcard:
    C.report(T->Range, diag::MisplacedWildcard);
    return C.AST.ErrorType;
  case syntax::TypeKind::Compound:
    return java::resolveIntersection(C, cast<syntax::CompoundType>(T)->Parts);
  }
  llvm_unreachable("unknown kind of type");
}

const Type *resolveType(Checker &C, const syntax::Type *T) {
  const Type *Resolved = resolveByKind(C, T);
  java::enqueueTypeAnnotations(C, T);
  return Resolved;
}

} // namespace mincc::sema
