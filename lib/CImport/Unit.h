// A C translation unit, parsed by Clang and kept open for name lookup.
#pragma once

#include "mincc/CImport/Importer.h"

#include "llvm/ADT/STLFunctionalExtras.h"

namespace clang {
class ASTContext;
class Expr;
class FunctionDecl;
class TypeDecl;
} // namespace clang

namespace mincc::cimport {

struct UnitOptions {
  ArrayRef<std::string> Arguments;
  /// The C file, or empty for a unit that only includes the Headers.
  StringRef File;
  ArrayRef<std::string> Headers;
  llvm::LLVMContext *IRContext; ///< Null to skip code generation.
};

/// What a name means in an expression.
enum class ValueKind : uint8_t { None, Value, MacroWithParameters };

class Unit {
public:
  /// Forwards Clang's diagnostics to \p Diags, and adds the files that they refer to to \p Sources.
  /// Returns null after an error.
  static std::unique_ptr<Unit> parse(const UnitOptions &Options, SourceManager &Sources,
                                     DiagnosticEngine &Diags);
  virtual ~Unit() = default;

  virtual clang::ASTContext &getContext() = 0;
  /// Visits every identifier in Clang's table, whether or not it is declared.
  virtual void forEachName(llvm::function_ref<void(StringRef)> Visit) = 0;
  virtual void listFiles(std::vector<std::string> &Paths) = 0;

  /// Returns the typedef \p Name, or else the struct, union or enum with that tag, or null.
  virtual const clang::TypeDecl *findType(StringRef Name) = 0;
  virtual ValueKind classifyValue(StringRef Name) = 0;
  /// Parses \p Name as an expression, expanding it if it is a macro. Returns an rvalue or a
  /// function designator, or null if it is neither.
  virtual clang::Expr *parseValue(StringRef Name) = 0;

  /// Generates code for a synthesized function.
  virtual void define(clang::FunctionDecl *Function) = 0;
  /// Ends the unit and returns its module, or null after an error.
  virtual std::unique_ptr<llvm::Module> finish() = 0;
};

} // namespace mincc::cimport
