// Java's character literals, strings and text blocks (JLS 3.10.4 to 3.10.7).
#include "Lexer.h"

#include "llvm/ADT/StringExtras.h"

namespace mincc::java {

Tok Lexer::lexCharacter(Token &T) {
  Units Text;
  bool IsClosed = lexQuoted(Text);
  if (IsClosed && Text.size() == 1) {
    T.Bits = Text.front();
    return Tok::Character;
  }
  if (!IsClosed)
    Cursor = Start + 1;
  else if (Text.empty())
    accept('\''); // As in '''.
  Diags.report(getTokenRange(), diag::BadCharacterLiteral);
  return Tok::BadLiteral;
}

Tok Lexer::lexString(Token &T) {
  Units Text;
  if (lexQuoted(Text))
    return makeString(T, Text);
  Diags.report(getRange(Start, Start + 1), diag::UnterminatedString);
  return Tok::BadLiteral;
}

/// Lexes through the closing quote. Returns false if the line ends first.
bool Lexer::lexQuoted(Units &Text) {
  char Quote = *Cursor++;
  while (*Cursor != Quote && !atLineBreak() && !atEnd())
    lexUnit(Text);
  return accept(Quote);
}

/// Lexes one character or escape sequence.
void Lexer::lexUnit(Units &Text) {
  if (*Cursor == '\\') {
    lexEscape(Text);
    return;
  }
  if (llvm::isASCII(*Cursor)) {
    Text.push_back(*Cursor++);
    return;
  }
  const char *First = Cursor;
  std::optional<char32_t> Code = syntax::readUTF8(Cursor, End);
  if (!Code) {
    Cursor = std::find_if(Cursor, End, [](char C) { return llvm::isASCII(C); });
    Diags.report(getRange(First, Cursor), diag::InvalidUTF8);
    Text.push_back('?');
  } else if (*Code < FirstSupplementary) {
    Text.push_back(static_cast<char16_t>(*Code));
  } else {
    char32_t Offset = *Code - FirstSupplementary;
    Text.push_back(FirstHighSurrogate + (Offset >> SurrogateBits));
    Text.push_back(FirstLowSurrogate + (Offset & llvm::maskTrailingOnes<uint32_t>(SurrogateBits)));
  }
}

void Lexer::lexEscape(Units &Text) {
  constexpr StringRef Escapes = "btnfrs\"'\\";
  constexpr StringRef EscapedValues = "\b\t\n\f\r \"'\\";
  auto IsOctal = [](char C) { return C >= '0' && C <= '7'; };

  StringRef Rest = getRest();
  const char *Backslash = Cursor++;
  if (size_t Index = Escapes.find(*Cursor); Index != StringRef::npos) {
    Text.push_back(EscapedValues[Index]);
    ++Cursor;
  } else if (IsOctal(*Cursor)) {
    char16_t Value = 0;
    for (int Remaining = *Cursor <= '3' ? 3 : 2; Remaining > 0 && IsOctal(*Cursor); --Remaining)
      Value = (Value * 8) + (*Cursor++ - '0');
    Text.push_back(Value);
  } else if (char16_t Surrogate = consumeUnicodeEscape(Rest).value_or(0); isSurrogate(Surrogate)) {
    Text.push_back(Surrogate);
    Cursor = Rest.begin();
  } else if (!isBadUnicodeEscape({Backslash, static_cast<size_t>(End - Backslash)})) {
    Diags.report(getRange(Backslash, Cursor), diag::UnknownEscape);
  }
}

/// Returns the size in bytes of the first character of \p Text if `Character.isWhitespace` holds
/// for it, or zero.
static size_t getWhitespaceSize(StringRef Text) {
  const char *Next = Text.begin();
  char32_t Code = syntax::readUTF8(Next, Text.end()).value_or(0);
  bool IsWhitespace =
      (Code >= '\t' && Code <= '\r') || (Code >= 0x1C && Code <= ' ') ||
      (Code >= U'\u2000' && Code <= U'\u200A' && Code != U'\u2007') ||
      llvm::is_contained({U'\u1680', U'\u2028', U'\u2029', U'\u205F', U'\u3000'}, Code);
  return IsWhitespace ? Next - Text.begin() : 0;
}

/// Drops up to \p Limit leading whitespace characters from \p Line, and returns their count.
static size_t dropIndent(StringRef &Line, size_t Limit = SIZE_MAX) {
  size_t Count = 0;
  for (; Count < Limit && !Line.empty() && getWhitespaceSize(Line); ++Count)
    Line = Line.drop_front(getWhitespaceSize(Line));
  return Count;
}

static StringRef dropTrailingWhitespace(StringRef Line) {
  constexpr size_t MultibyteSize = 3; // Of every non-ASCII whitespace character.
  while (!Line.empty()) {
    size_t Size = llvm::isASCII(Line.back()) ? 1 : MultibyteSize;
    if (getWhitespaceSize(Line.take_back(Size)) != Size)
      break;
    Line = Line.drop_back(Size);
  }
  return Line;
}

static SmallVector<StringRef> splitLines(StringRef Text) {
  SmallVector<StringRef> Lines;
  for (;;) {
    Lines.push_back(Text.substr(0, Text.find_first_of("\r\n")));
    Text = Text.drop_front(Lines.back().size());
    if (Text.empty())
      return Lines;
    StringRef AfterReturns = Text.ltrim('\r');
    Text = (AfterReturns.starts_with("\n") ? AfterReturns : Text).drop_front();
  }
}

/// Returns the minimum indentation of \p Lines. The last line counts even if it is blank.
static size_t findCommonIndent(ArrayRef<StringRef> Lines) {
  size_t Common = SIZE_MAX;
  for (const StringRef &Line : Lines) {
    StringRef Rest = Line;
    size_t Indent = dropIndent(Rest);
    if (!Rest.empty() || &Line == &Lines.back())
      Common = std::min(Common, Indent);
  }
  return Common;
}

Tok Lexer::lexTextBlock(Token &T) {
  constexpr StringRef Quotes = R"(""")";
  SourceRange Opener = getRange(Start, Start + Quotes.size());
  const char *Content = Cursor += Quotes.size();
  while (!atEnd() && !getRest().starts_with(Quotes))
    Cursor += *Cursor == '\\' && Cursor + 1 != End ? 2 : 1;
  if (atEnd()) {
    Diags.report(Opener, diag::UnterminatedTextBlock).note(getRange(End, End), diag::FileEndsHere);
    return Tok::BadLiteral;
  }
  const char *Closer = Cursor;
  SmallVector<StringRef> AllLines = splitLines({Content, static_cast<size_t>(Closer - Content)});
  ArrayRef<StringRef> Lines = ArrayRef(AllLines).drop_front();
  if (Lines.empty() || !AllLines.front().ltrim(" \t\f").empty())
    Diags.report(Opener, diag::TextBlockOpening);

  Units Text;
  size_t Indent = findCommonIndent(Lines);
  for (const StringRef &RawLine : Lines) {
    StringRef Line = RawLine;
    dropIndent(Line, Indent);
    Line = dropTrailingWhitespace(Line);
    auto AtContinuation = [&] { return *Cursor == '\\' && Cursor + 1 == RawLine.end(); };
    for (Cursor = Line.begin(); Cursor < Line.end() && !AtContinuation();)
      lexUnit(Text);
    if (&RawLine != &Lines.back() && !AtContinuation())
      Text.push_back('\n');
  }
  Cursor = Closer + Quotes.size();
  return makeString(T, Text);
}

} // namespace mincc::java
