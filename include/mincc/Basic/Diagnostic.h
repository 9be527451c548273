// Errors, warnings and notes. Each library declares its messages once, with typed arguments, in its
// own Diagnostics.h. The engine only collects diagnostics; the driver prints them.
#pragma once

#include "mincc/Basic/Identifier.h"
#include "mincc/Basic/Source.h"

#include <concepts>
#include <string>
#include <type_traits>
#include <vector>

namespace mincc {

enum class Severity : uint8_t { Note, Warning, Error };

/// A kind of diagnostic. Kinds are compared by address.
struct DiagnosticKind {
  Severity Level;
  const char *Name;
  const char *Format;         ///< `{0}` is the first argument, and `{{` a brace.
  const char *Flag = nullptr; ///< A warning's NAME in `-Wno-NAME`.
};

template <typename... Args>
struct TypedDiagnosticKind : DiagnosticKind {};

#define MINCC_ERROR(Name, Format, ...)                                                             \
  inline constexpr TypedDiagnosticKind<__VA_ARGS__> Name { Severity::Error, #Name, Format }
#define MINCC_WARNING(Name, Flag, Format, ...)                                                     \
  inline constexpr TypedDiagnosticKind<__VA_ARGS__> Name { Severity::Warning, #Name, Format, Flag }
#define MINCC_NOTE(Name, Format, ...)                                                              \
  inline constexpr TypedDiagnosticKind<__VA_ARGS__> Name { Severity::Note, #Name, Format }

/// Formats a diagnostic argument. Other libraries add overloads for their own types.
inline std::string spell(Identifier Name) { return "'" + Name.str().str() + "'"; }
inline std::string spell(StringRef Text) { return Text.str(); }
inline std::string spell(int64_t Number) { return std::to_string(Number); }

struct DiagnosticArgument {
  std::string Text;
  const void *Object = nullptr; ///< The argument itself, if it is a pointer.
};

/// Replaces Range, which may be empty, by Text.
struct FixIt {
  SourceRange Range;
  std::string Text;
};

struct Diagnostic {
  const DiagnosticKind *Kind;
  SourceRange Range; ///< Invalid for a whole-program error.
  std::vector<DiagnosticArgument> Arguments;
  std::vector<SourceRange> Highlights; ///< Additional ranges to underline.
  std::vector<FixIt> FixIts;
  std::vector<Diagnostic> Notes;

  template <typename... Args>
  Diagnostic(SourceRange Range, const TypedDiagnosticKind<Args...> &Kind,
             const std::type_identity_t<Args> &...Values)
      : Kind(&Kind), Range(Range), Arguments{makeArgument(Values)...} {}

  bool is(const DiagnosticKind &Other) const { return Kind == &Other; }
  std::string getMessage() const;

  template <typename... Args>
  Diagnostic &note(SourceRange NoteRange, const TypedDiagnosticKind<Args...> &NoteKind,
                   const std::type_identity_t<Args> &...Values) {
    Notes.emplace_back(NoteRange, NoteKind, Values...);
    return *this;
  }
  Diagnostic &highlight(SourceRange Highlighted) {
    Highlights.push_back(Highlighted);
    return *this;
  }
  Diagnostic &fix(SourceRange Replaced, StringRef Text) {
    FixIts.push_back({Replaced, Text.str()});
    return *this;
  }

private:
  template <typename T>
  static DiagnosticArgument makeArgument(const T &Value) {
    if constexpr (std::is_pointer_v<T>)
      return {spell(Value), Value};
    else
      return {spell(Value)};
  }
};

class DiagnosticEngine {
public:
  /// Returns the new diagnostic, for adding notes and fix-its. The next call invalidates it.
  template <typename... Args>
  Diagnostic &report(SourceRange Range, const TypedDiagnosticKind<Args...> &Kind,
                     const std::type_identity_t<Args> &...Values) {
    ErrorCount += Kind.Level == Severity::Error;
    return Diagnostics.emplace_back(Range, Kind, Values...);
  }

  /// In the order reported.
  ArrayRef<Diagnostic> getDiagnostics() const { return Diagnostics; }
  /// Returns the most recent diagnostic, or null if there is none.
  Diagnostic *getLast() { return Diagnostics.empty() ? nullptr : &Diagnostics.back(); }
  unsigned getErrorCount() const { return ErrorCount; }
  bool hasErrors() const { return ErrorCount != 0; }

  /// Removes all diagnostics but the first \p Count, to roll back a speculative check.
  void truncate(size_t Count);
  /// Like truncate(), but removes only the diagnostics located in \p Range.
  void discard(size_t Count, SourceRange Range);

private:
  std::vector<Diagnostic> Diagnostics;
  unsigned ErrorCount = 0;
};

} // namespace mincc
