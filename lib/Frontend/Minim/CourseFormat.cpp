// Prints diagnostics as the minim course's compiler would: with its wording and locations, and only
// from the phases that it would have reached.
#include "../FrontEnds.h"
#include "Diagnostics.h"

#include "mincc/Sema/Diagnostics.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/raw_ostream.h"

namespace mincc::minim {
namespace {

namespace sema = mincc::diag;

enum class CoursePhase : uint8_t { Scanning, Parsing, Names, Types };

struct CourseMessage {
  CoursePhase Phase;
  SourceLoc Loc; ///< Printed as 0:0 if invalid.
  std::string Text;
  Severity Level = Severity::Error;
};

/// Returns the course's term for an expression of type \p T, which is not a value type.
StringRef describeType(const Type *T) {
  switch (T->Kind) {
  case TypeKind::Routine:
    return "function";
  case TypeKind::TypeName:
    return "struct name";
  case TypeKind::Record:
    return "struct variable";
  default:
    return "void";
  }
}

class Translator {
public:
  Translator(const Diagnostic &Diag, const SourceManager &Sources) : Diag(Diag), Sources(Sources) {}

  /// Returns std::nullopt for a warning that the course does not have.
  std::optional<CourseMessage> translate() const {
    if (auto Message = translateSyntax())
      return Message;
    if (Diag.Kind->Level != Severity::Error)
      return std::nullopt;
    if (auto Message = translateName())
      return Message;
    if (Diag.is(sema::ReturnNeedsValue))
      return CourseMessage{CoursePhase::Types, {}, "Return value missing"};
    if (std::string Text = describeTypeError(); !Text.empty())
      return CourseMessage{CoursePhase::Types, findStart(getErrorLoc()), Text};
    // One of mincc's own limits.
    return CourseMessage{CoursePhase::Names, Diag.Range.Begin, Diag.getMessage()};
  }

private:
  std::optional<CourseMessage> translateSyntax() const;
  std::optional<CourseMessage> translateName() const;
  std::string describeTypeError() const;
  std::string describeOperatorError() const;
  SourceLoc getErrorLoc() const;
  SourceLoc findStart(SourceLoc Expression) const;

  const Type *getType(size_t Index) const {
    return static_cast<const Type *>(Diag.Arguments[Index].Object);
  }
  /// The name or operator that is the diagnostic's first argument.
  StringRef getFirstArgumentText() const { return StringRef(Diag.Arguments[0].Text).trim('\''); }

  const Diagnostic &Diag;
  const SourceManager &Sources;
};

std::optional<CourseMessage> Translator::translateSyntax() const {
  SourceLoc Loc = Diag.Range.Begin;
  auto Ignoring = [&](const llvm::Twine &Description) {
    return CourseMessage{CoursePhase::Scanning, Loc, ("ignoring " + Description).str()};
  };
  if (Diag.is(diag::UnexpectedCharacter))
    return Ignoring("illegal character: " + Sources.getText(Diag.Range));
  if (Diag.is(diag::UnterminatedString))
    return Ignoring("unterminated string literal");
  if (Diag.is(diag::BadString))
    return Ignoring("string literal with bad escaped character");
  if (Diag.is(diag::UnterminatedBadString))
    return Ignoring("unterminated string literal with bad escaped character");
  if (Diag.is(diag::IntegerClamped))
    return CourseMessage{CoursePhase::Scanning, Loc, "integer literal too large; using max value",
                         Severity::Warning};
  if (!Diag.is(diag::SyntaxError))
    return std::nullopt;
  return CourseMessage{CoursePhase::Parsing, Loc, "Syntax error"};
}

std::optional<CourseMessage> Translator::translateName() const {
  SourceLoc Loc = Diag.Range.Begin;
  if (Diag.is(sema::Redeclared))
    return CourseMessage{CoursePhase::Names, Loc, "Identifier multiply-declared"};
  if (Diag.is(sema::Undeclared) || Diag.is(sema::UndeclaredFunction))
    return CourseMessage{CoursePhase::Names, Loc, "Identifier undeclared"};
  if (Diag.is(sema::VoidVariable))
    return CourseMessage{CoursePhase::Names, Loc, "Non-function declared void"};
  if (Diag.is(sema::NotAStruct) || Diag.is(sema::UndeclaredType) || Diag.is(sema::NotAType))
    return CourseMessage{CoursePhase::Names, Loc, "Name of struct type invalid"};
  if (Diag.is(sema::NoSuchField))
    return CourseMessage{CoursePhase::Names, Loc, "Struct field name invalid"};
  if (Diag.is(sema::NoMain))
    return CourseMessage{CoursePhase::Types, {}, "No main function"};
  if (!Diag.is(sema::NoFields))
    return std::nullopt;
  // At the last name before the dot.
  StringRef BaseText = Sources.getText(Diag.Range);
  size_t LastName = BaseText.find_last_of(". \t\r\n") + 1;
  return CourseMessage{CoursePhase::Names, Loc + LastName, "Dot-access of non-struct type"};
}

std::string Translator::describeTypeError() const {
  static constexpr std::array<std::pair<const DiagnosticKind *, StringRef>, 8> FixedMessages = {{
      {&sema::NotCallable, "Call attempt on non-function"},
      {&sema::ArgumentCount, "Function call with wrong # of args"},
      {&sema::ArgumentType, "Actual type and formal type do not match"},
      {&sema::ReturnHasValue, "Return with value in void function"},
      {&sema::ReturnType, "Bad return value"},
      {&sema::ConditionType, "Non-bool expression in condition of if"},
      {&sema::LoopConditionType, "Non-bool expression in condition of while"},
      {&sema::AssignmentType, "Type mismatch"},
  }};
  for (auto [Kind, Text] : FixedMessages)
    if (Diag.is(*Kind))
      return Text.str();

  if (Diag.is(sema::NoOverloadForType))
    return (getFirstArgumentText() == "disp" ? "Write attempt of " : "Read attempt of ") +
           describeType(getType(1)).str();
  if (Diag.is(sema::UnassignableType)) {
    std::string Text = describeType(getType(0)).str() + " assignment";
    Text[0] = llvm::toUpper(Text[0]);
    return Text;
  }
  return describeOperatorError();
}

std::string Translator::describeOperatorError() const {
  if (Diag.is(sema::InvalidOperands)) {
    const Type *Left = getType(1);
    if (Left->Kind != getType(2)->Kind)
      return "Type mismatch";
    return "Equality operator used with " + describeType(Left).str() +
           (Left->isVoid() ? " functions" : "s");
  }
  if (!Diag.is(sema::OperandType))
    return "";
  StringRef Operator = getFirstArgumentText();
  if (Operator == "!" || Operator == "&&" || Operator == "||")
    return "Logical operator with non-bool operand";
  if (Operator.starts_with("<") || Operator.starts_with(">"))
    return "Relational operator with non-numeric operand";
  return "Arithmetic operator with non-numeric operand";
}

/// The course locates a type mismatch at the left operand.
SourceLoc Translator::getErrorLoc() const {
  bool HasTwoOperands = Diag.is(sema::InvalidOperands) || Diag.is(sema::AssignmentType) ||
                        Diag.is(sema::UnassignableType);
  return (HasTwoOperands ? Diag.Highlights.front() : Diag.Range).Begin;
}

/// Finds the first identifier or literal of an expression, skipping parentheses and prefix
/// operators.
SourceLoc Translator::findStart(SourceLoc Expression) const {
  const SourceFile &File = Sources.getFile(Expression);
  StringRef Rest = File.getText().drop_front(File.getOffset(Expression));
  for (;;) {
    Rest = Rest.ltrim("(!- \t\r\n");
    if (!Rest.starts_with("%") && !Rest.starts_with("//*"))
      return File.getLoc(Rest.begin());
    Rest = Rest.drop_until([](char C) { return C == '\n'; });
  }
}

/// A syntax error ends the course's compiler, and any error keeps it from checking types.
void removeUnreachedPhases(std::vector<CourseMessage> &Messages) {
  auto Syntax =
      llvm::find_if(Messages, [](const auto &M) { return M.Phase == CoursePhase::Parsing; });
  if (Syntax != Messages.end())
    llvm::erase_if(Messages, [Loc = Syntax->Loc](const CourseMessage &M) {
      return M.Phase > CoursePhase::Parsing || M.Loc > Loc;
    });
  if (llvm::any_of(Messages, [](const auto &M) {
        return M.Level == Severity::Error && M.Phase < CoursePhase::Types;
      }))
    llvm::erase_if(Messages, [](const CourseMessage &M) { return M.Phase == CoursePhase::Types; });
}

} // namespace

bool printCourseDiagnostics(ArrayRef<Diagnostic> Diagnostics, const SourceManager &Sources,
                            llvm::raw_ostream &Out) {
  std::vector<CourseMessage> Messages;
  // The course checks no types in the arguments of an invalid call.
  SourceRange Unchecked;
  for (const Diagnostic &Diag : Diagnostics) {
    std::optional<CourseMessage> Message = Translator(Diag, Sources).translate();
    if (!Message || (Message->Phase == CoursePhase::Types && Unchecked.contains(Diag.Range.Begin)))
      continue;
    Messages.push_back(std::move(*Message));
    if (Diag.is(sema::ArgumentCount) || Diag.is(sema::NotCallable))
      Unchecked = Diag.Highlights.front();
  }
  removeUnreachedPhases(Messages);
  // Type errors stay in the order in which they were found.
  llvm::stable_sort(Messages, [](const CourseMessage &A, const CourseMessage &B) {
    return A.Phase != B.Phase ? A.Phase < B.Phase : A.Phase != CoursePhase::Types && A.Loc < B.Loc;
  });

  for (const CourseMessage &Message : Messages) {
    const SourceFile *File = Message.Loc.isValid() ? &Sources.getFile(Message.Loc) : nullptr;
    bool IsAtEnd = Message.Phase == CoursePhase::Parsing && Message.Loc == File->getEnd();
    LineAndColumn Position =
        File && !IsAtEnd ? File->getLineAndColumn(Message.Loc) : LineAndColumn{};
    Out << Position.Line << ':' << Position.Column
        << (Message.Level == Severity::Error ? " ****ERROR**** " : " ****WARNING**** ")
        << Message.Text << (IsAtEnd ? " at end of file\n" : "\n");
  }
  return llvm::any_of(Messages, [](const CourseMessage &M) { return M.Level == Severity::Error; });
}

} // namespace mincc::minim
