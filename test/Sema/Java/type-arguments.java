// Type arguments are reference types within their bounds, one for each parameter.
// RUN: %mincc -fsyntax-only -verify %s
import java.util.*;
class Outer<T extends Number> {
    class Inner<U> {}
    Map<String> few; // expected-error {{wrong number of type arguments for 'Map': expected 2, found 1}}
    List<int> primitive; // expected-error {{a type argument must be a reference type, not 'int'}}
    Outer<String> outside;
    // expected-error@-1 {{the type argument 'String' is not within its bound 'Number'}}
    Outer.Inner<String> partlyRaw;
    // expected-error@-1 {{improperly formed type: an inner class and its enclosing class must both be raw or both be parameterized}}
    Map<String, String>.Entry<String, String> throughStatic;
    // expected-error@-1 {{type arguments are not allowed here}}
    Object both = new <String>ArrayList<>();
    // expected-error@-1 {{type arguments are not allowed here}}
}
