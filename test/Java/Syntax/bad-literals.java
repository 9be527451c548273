// RUN: %mincc -fsyntax-only -verify %s
class Literals {
  int a = 2147483648;              // expected-error {{add 'L' to make it a 'long'}}
  int b = 1 - 2147483648;          // expected-error {{integer literal is too large for 'int'; add 'L' to make it a 'long'}}
  int c = -(2147483648);           // expected-error {{integer literal is too large for 'int'; add 'L' to make it a 'long'}}
  int d = 0x1_0000_0000;           // expected-error {{integer literal is too large for 'int'; add 'L' to make it a 'long'}}
  long e = 9223372036854775808L;   // expected-error {{integer literal is too large}}
  long f = 99999999999999999999L;  // expected-error {{integer literal is too large}}
  int g = 09;                      // expected-error {{invalid digit in a base-8 literal}}
  int h = 0b102;                   // expected-error {{invalid digit in a base-2 literal}}
  int i = 1_;                      // expected-error {{'_' in a numeric literal must be between digits}}
  int j = 0x;                      // expected-error {{expected digits in this numeric literal}}
  double k = 1e;                   // expected-error {{expected digits in this numeric literal}}
  double l = 0x1.8;                // expected-error {{a hexadecimal floating-point literal requires an exponent, such as 'p0'}}
  float m = 1e39f;                 // expected-error {{floating-point literal is too large for 'float'}}
  double n = 1e-400;               // expected-error {{floating-point literal is too small for 'double' and rounds to zero}}
  char o = 'ab';                   // expected-error {{a character literal must contain exactly one 'char'}}
  char p = '';                     // expected-error {{a character literal must contain exactly one 'char'}}
  char q = '😀';                   // expected-error {{a character literal must contain exactly one 'char'}}
  String r = "\d";                 // expected-error {{unknown escape sequence; write}}
  String s = "open;                // expected-error {{unterminated string literal; expected}}
  String t = """x""";              // expected-error {{the opening '"""' of a text block must be followed by a line terminator}}
  // C:\users                         expected-error {{four hexadecimal digits, even in a comment}}
  // expected-error@+1 {{unterminated text block}} expected-note@+2 {{the file ends here}}
  String u = """
