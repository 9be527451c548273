// An import names an existing, accessible declaration, and does not conflict with another import.
// RUN: %mincc -fsyntax-only -verify %s
import java.util.List;
import java.util.List;
import java.util.Map.Entry;
import static java.lang.Math.*;
import java.utils.Map; // expected-error {{cannot find a class or package named 'java.utils'}}
import java.util.Lisst; // expected-error {{cannot find a class or package named 'java.util.Lisst'}}
import nowhere.*; // expected-error {{cannot find a class or package named 'nowhere'}}
import static java.lang.Math.nothing;
// expected-error@-1 {{type 'Math' has no member named 'nothing'}}
import java.util.Stack; // expected-error {{'Stack' is already declared}}
class Stack { double area = PI * abs(-1); List<Entry<String, String>> entries; }
// expected-note@-1 {{previous declaration of 'Stack' is here}}
