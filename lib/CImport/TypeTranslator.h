// Translates Clang's types to mincc's.
#pragma once

#include "Speller.h"
#include "Unit.h"

namespace clang {
class QualType;
class RecordDecl;
class Type;
} // namespace clang

namespace mincc::cimport {

/// The reason why a declaration cannot be imported. It is reported only if a program uses it.
struct ImportFailure {
  const TypedDiagnosticKind<Identifier, StringRef> *Message = nullptr;
  std::string CType;
};

class TypeTranslator {
public:
  TypeTranslator(Unit &Headers, const Environment &Env, const Speller &Spellings)
      : Headers(Headers), Env(Env), AST(Env.Context), Spellings(Spellings) {}

  /// Returns null if a program cannot store a value of type \p T.
  const Type *translate(clang::QualType T);
  ImportFailure getImportFailure(clang::QualType Untranslatable) const;
  /// Returns why the member \p Name of a struct or union is not a field of \p Record, or null.
  const ImportFailure *findOmittedMember(const RecordType *Record, Identifier Name) const;

private:
  struct Members;

  /// Like translate(), but defers the pointee types of new pointers to PendingPointers.
  const Type *getOrCreateType(clang::QualType T);
  const Type *makeType(clang::QualType Canonical);
  const Type *makeInteger(clang::QualType Canonical);
  const Type *makeFloat(syntax::LiteralKind Kind, StringRef Name, unsigned Bits);
  const Type *makePointer(clang::QualType Canonical);
  const Type *makeRecord(clang::QualType Canonical);
  void addMembers(const clang::RecordDecl *Record, uint64_t Offset, Members &Into);
  bool isOverAligned(clang::QualType T) const;

  Unit &Headers;
  const Environment &Env;
  ASTContext &AST;
  const Speller &Spellings;

  llvm::DenseMap<const clang::Type *, const Type *> Types;
  /// Pointers whose Pointee is not set yet, since a struct may point to itself.
  SmallVector<std::pair<ForeignPointerType *, const clang::Type *>> PendingPointers;
  llvm::DenseMap<std::pair<const RecordType *, Identifier>, ImportFailure> OmittedMembers;
};

} // namespace mincc::cimport
