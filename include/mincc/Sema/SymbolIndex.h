// An index of the user's files: their scopes, the declarations in each, and the declaration that
// each name refers to. The checker fills it in on request, even if there are errors. Because
// declarations are completed on demand, entries arrive out of source order, and finish() nests the
// scopes by their ranges.
#pragma once

#include "mincc/AST/Decl.h"

#include "llvm/ADT/SetVector.h"

#include <deque>
#include <vector>

namespace mincc {

class SymbolIndex {
public:
  struct Scope;

  /// A declaration in a scope or in a class's member table.
  struct Entry {
    const Decl *Declaration;
    SourceLoc Loc;        ///< For a function, possibly that of its prototype.
    const Decl *Shadowed; ///< The declaration that it shadows, or null.
    const Scope *DeclaringScope = nullptr;
  };

  /// A routine, a class, or a block that declares something.
  struct Scope {
    SourceRange Range;           ///< Invalid for the top level.
    const Decl *Owner = nullptr; ///< The routine or class.
    const Scope *Parent = nullptr;
    /// The predeclared names have level 0, and so has a top level that declares nothing.
    unsigned Level = 0;
    std::vector<const Entry *> Entries;  ///< In source order.
    std::vector<const Scope *> Children; ///< Likewise.
  };

  /// A name in the text, where it is declared or used.
  struct Occurrence {
    SourceRange Range;
    const Decl *Declaration;            ///< It may be predeclared, or in the library.
    const FunctionDecl *From = nullptr; ///< The function that contains a use.

    bool isDeclaration() const { return Range.Begin == Declaration->Range.Begin; }
  };

  /// Two declarations that must be renamed together: a method and one that it overrides, a
  /// constructor and its class, or a record's accessor and its field.
  using RelatedDecls = std::pair<const Decl *, const Decl *>;

  explicit SymbolIndex(const SourceManager &Sources) : Sources(Sources), Scopes(1) {}

  const Scope &getTopLevel() const { return Scopes.front(); }
  /// Returns the innermost scope around \p Loc.
  const Scope &findScope(SourceLoc Loc) const;
  /// Returns null for a record's field, and for what the user's files do not declare.
  const Entry *findEntry(const Decl *D) const { return EntriesByDecl.lookup(D); }

  // These three are in source order.
  ArrayRef<const Entry *> getEntries() const { return OrderedEntries; }
  ArrayRef<Occurrence> getOccurrences() const { return Occurrences; }
  /// Includes the main program, lambdas and implicitly declared members.
  ArrayRef<const FunctionDecl *> getFunctions() const { return Functions; }

  /// Returns the name that \p Loc is in or just after, or null.
  const Occurrence *findOccurrence(SourceLoc Loc) const;
  /// Returns the record types that are declared or inferred for a literal, inner ones first.
  ArrayRef<const RecordType *> getRecords() const { return Records.getArrayRef(); }
  ArrayRef<RelatedDecls> getRelatedDecls() const { return AllRelatedDecls; }

  //===--- For the checker. Ranges outside the user's files are ignored. ---===//

  void addScope(SourceRange Range, const Decl *Owner = nullptr);
  /// \p Range is invalid if the function has no explicit declaration.
  void addFunction(const FunctionDecl *Function, SourceRange Range);
  void addEntry(const Decl *D, const Decl *Shadowed);
  /// Replaces any earlier use at the same location, which overload resolution relies on.
  void addUse(SourceRange Range, const Decl *D, const FunctionDecl *From = nullptr);
  void addRelatedDecls(const Decl *A, const Decl *B) { AllRelatedDecls.emplace_back(A, B); }
  /// \p FieldNames are the ranges of the field names in this occurrence of the record type.
  void addRecord(const RecordType *Record, ArrayRef<SourceRange> FieldNames);

  /// Between these calls, \p Range is being checked speculatively, and entries in it are ignored.
  void beginSpeculation(SourceRange Range) { SpeculativeRanges.push_back(Range); }
  void endSpeculation() { SpeculativeRanges.pop_back(); }

  /// Sorts the entries and nests the scopes. Must be called before any query.
  void finish();

private:
  bool isRecorded(SourceRange Range) const;
  bool isNameOf(SourceRange Range, const Decl *D) const;
  void nestScopes();
  void assignEntriesToScopes();
  void dropEmptyBlocks(Scope &Outer);

  const SourceManager &Sources;
  std::deque<Scope> Scopes;
  std::deque<Entry> Entries;
  std::vector<const Entry *> OrderedEntries;
  llvm::DenseMap<const Decl *, const Entry *> EntriesByDecl;
  llvm::DenseMap<uint32_t, Occurrence> OccurrencesByOffset;
  std::vector<Occurrence> Occurrences;
  std::vector<RelatedDecls> AllRelatedDecls;
  std::vector<const FunctionDecl *> Functions;
  llvm::SetVector<const RecordType *> Records;
  SmallVector<SourceRange> SpeculativeRanges;
};

} // namespace mincc
