// The table of languages: the interface between the front ends and the rest of the compiler.
//
// A compilation parses each input file, populates an Environment, and passes both to Sema.
#pragma once

#include "mincc/Frontend/SourceDirectory.h"
#include "mincc/Sema/Environment.h"
#include "mincc/Syntax/ParseContext.h"
#include "mincc/Syntax/Token.h"

#include "llvm/Support/raw_ostream.h"

namespace mincc {

struct LanguageOptions {
  /// Triangle's `maxint`, if not the largest 64-bit integer. It is positive.
  std::optional<int64_t> TriangleMaxInt;
  /// The directory that holds the Java library's packages and its `jdk-api.txt`.
  std::string JavaLibrary;
  /// True if diagnostics will be printed by Language::PrintCourseDiagnostics.
  bool CourseDiagnostics = false;
  /// The file system for the user's other sources, or null for the real one. An editor supplies its
  /// unsaved files through it.
  llvm::vfs::FileSystem *UserFiles = nullptr;
  /// The directories in UserFiles that are searched for classes, after those of the input files.
  ArrayRef<std::string> SourceRoots{};
};

struct Language {
  StringRef Name;   ///< As `-x` takes it, in lower case.
  StringRef Title;  ///< As messages spell it.
  StringRef Suffix; ///< With its dot, in lower case.
  bool AllowsSeveralFiles;

  /// Never returns null: after a syntax error the unit holds the recovered tree.
  const syntax::Unit *(*Parse)(const SourceFile &File, const syntax::ParseContext &Context);

  /// Returns the file's tokens and comments in order, without parsing it.
  std::vector<syntax::Token> (*Tokenize)(const SourceFile &File,
                                         const syntax::ParseContext &Context);

  /// Sets the rules and predeclared names for a program whose input files are \p Units. Any class
  /// finder is allocated in Env.Context, and parses further files with \p Context.
  void (*Configure)(Environment &Env, ArrayRef<const syntax::Unit *> Units,
                    const syntax::ParseContext &Context, const LanguageOptions &Options);

  /// Null unless the language has a course format. Prints what the course's compiler would, and
  /// returns true if that included an error.
  bool (*PrintCourseDiagnostics)(ArrayRef<Diagnostic> Diagnostics, const SourceManager &Sources,
                                 llvm::raw_ostream &Out) = nullptr;

  /// Lexed as identifiers, and treated as keywords by the parser in some positions.
  ArrayRef<StringRef> ContextualKeywords;
};

ArrayRef<const Language *> getLanguages();

// Both ignore letter case, and return null if there is no such language.
const Language *findLanguageByName(StringRef Name);
const Language *findLanguageByPath(StringRef Path);

} // namespace mincc
