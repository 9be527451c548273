// Members after an extra closing brace do not turn the file into a compact source file.
// RUN: %mincc -fsyntax-only -verify %s
class Early {
  int count;
  void first() { second(); } }
  void second() { count++; }
} // expected-error {{unmatched '}'}}
