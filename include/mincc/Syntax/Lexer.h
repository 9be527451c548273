// The lexer base class: whitespace, identifiers, keywords, punctuation, and diagnostics for
// unexpected characters. Each language adds its comments and literals.
//
// The text ends in a NUL byte, so looking at the next character never needs a bounds check.
#pragma once

#include "mincc/Syntax/Diagnostics.h"
#include "mincc/Syntax/ParseContext.h"

namespace mincc::syntax {

struct LexicalGrammar {
  ArrayRef<Tok> Punctuation;
  ArrayRef<Tok> Keywords;
  StringRef Whitespace;
  StringRef ExtraIdentifierChars; ///< Identifier characters besides ASCII letters and digits.
  StringRef SpecialStarts; ///< First characters of punctuation that lexSpecial must see first.
  bool HasUnicodeIdentifiers = false;
};

class Lexer {
public:
  Lexer(const Lexer &) = delete;
  Lexer &operator=(const Lexer &) = delete;
  virtual ~Lexer() = default;

  /// Lexes into \p Tokens, skipping comments and invalid text. At the end of the file, every
  /// remaining element is Tok::EndOfFile.
  void fill(MutableArrayRef<Token> Tokens);
  /// Returns all remaining tokens, including comments and invalid text.
  std::vector<Token> tokenize();
  /// Continues lexing at \p Loc, the start of a token in File.
  void seek(SourceLoc Loc);
  void skipToEnd() { Cursor = End; }
  /// Returns true if lexing stopped because the file has more than MaxSyntaxErrors errors.
  bool hasReachedErrorLimit() const { return ReachedErrorLimit; }

  const SourceFile &File;
  const ParseContext Context;
  /// The compilation's error count before this file, or a deferred part of it, was parsed.
  unsigned InitialErrorCount = Context.Diags.getErrorCount();

protected:
  Lexer(const SourceFile &File, const ParseContext &Context, const LexicalGrammar &Grammar);

  /// Lexes a token whose first character has CharClass::Special or Digit, and returns its kind.
  /// After a lexical error, Tok::Invalid is skipped, while Tok::BadLiteral reaches the parser.
  virtual Tok lexSpecial(Token &T) = 0;

  /// Lexes the longest matching punctuator (maximal munch), or else calls lexOther.
  Tok lexPunctuation(Token &T);
  /// Lexes the end of the file, an identifier with a non-ASCII start, or an unexpected character.
  Tok lexOther(Token &T);
  Tok lexLineComment();
  /// Lexes decimal digits. If the value exceeds \p Max, clamps it and returns false.
  bool lexDecimal(Token &T, int64_t Max);
  /// Skips an opening quote and, if the closing quote is on this line, the text through it.
  void skipQuoted();
  Tok makeString(Token &T, ArrayRef<char16_t> Units);
  Tok reportUnterminatedComment();

  bool atEnd() const { return Cursor == End; }
  bool atLineEnd() const { return *Cursor == '\n' || atEnd(); }
  StringRef getRest() const { return {Cursor, static_cast<size_t>(End - Cursor)}; }
  StringRef getTokenText() const { return {Start, static_cast<size_t>(Cursor - Start)}; }
  bool accept(char C) {
    bool Matches = *Cursor == C;
    Cursor += Matches;
    return Matches;
  }

  SourceLoc getLoc(const char *Position) const {
    auto Offset = static_cast<uint32_t>(Position - Begin);
    return File.getStart() + (Mappings.empty() ? Offset : getOriginalOffset(Offset));
  }
  SourceRange getRange(const char *From, const char *To) const {
    return {getLoc(From), getLoc(To)};
  }
  SourceRange getTokenRange() const { return getRange(Start, Cursor); }

  /// At or after Offset in the translated text, adding Distance yields the offset in the file.
  struct OffsetMapping {
    uint32_t Offset, Distance;
  };
  /// Substitutes \p Text for the file's text. Must be called before the first token is lexed.
  void setTranslation(std::string Text, std::vector<OffsetMapping> TextMappings);

  DiagnosticEngine &Diags = Context.Diags;
  const char *Start = nullptr; ///< Of the token being read.
  const char *Cursor;
  const char *End;

private:
  enum class CharClass : uint8_t { Special, Whitespace, Punctuation, Letter, Digit };
  CharClass classify(char C) const { return Classes[static_cast<unsigned char>(C)]; }

  /// A node in the linked list of punctuators that share a first character, longest first.
  struct Punctuator {
    StringRef Spelling;
    Identifier Id;
    Tok Kind;
    uint8_t Next; ///< An index into Punctuators, where zero ends the list.
  };

  void addPunctuation(Tok Kind);
  void lexOne(Token &T);
  void checkErrorLimit();
  Tok lexIdentifier(Token &T);
  Identifier internShortIdentifier(uint64_t Packed);
  Tok lexExtendedIdentifier(Token &T);
  void reportUnexpectedCharacter(char32_t Code);
  void reportCurlyQuote(char32_t Code);
  uint32_t getOriginalOffset(uint32_t Offset) const;

  const char *Begin;
  const bool HasUnicodeIdentifiers;
  std::array<CharClass, 256> Classes{};
  std::array<uint8_t, 256> FirstPunctuator{};
  SmallVector<Punctuator, 64> Punctuators{1};
  /// A direct-mapped cache of short identifiers, keyed by their characters packed into an integer.
  struct CacheEntry {
    uint64_t Packed;
    Identifier Id;
  };
  static constexpr unsigned CacheIndexBits = 9;
  std::array<CacheEntry, 1 << CacheIndexBits> IdentifierCache{};
  std::string Translation;
  std::vector<OffsetMapping> Mappings;
  const char *LastUnexpectedEnd = nullptr;
  bool ReachedErrorLimit = false;
};

} // namespace mincc::syntax
