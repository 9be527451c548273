// A receiver parameter has the type and the name of the object that the code is invoked on.
// RUN: %mincc -fsyntax-only -verify %s
import java.lang.annotation.*;
import static java.lang.annotation.ElementType.*;

@Target(TYPE_USE) @interface Use {}
@interface Doc {}

class Outer<T> {
  Outer(Outer<T> this) {} // expected-error {{only an instance method or a constructor of an inner class}}
  void read(@Use Outer<@Use T> this, int count) { read(count); }
  static void create(Outer<?> this) {} // expected-error {{only an instance method}}
  void raw(Outer this) {} // expected-error {{the receiver parameter has type 'Outer', but must have type 'Outer<T>'}}
  void documented(@Doc Outer<T> this) {} // expected-error {{'Doc' is not applicable to a type}}
  void constant(final Outer<T> this) {} // expected-error {{modifier 'final' is not allowed here}}

  class Inner {
    Inner(@Use Outer<T> Outer.this) {}
    Inner(Outer<T> this, int count) {} // expected-error {{must denote the instance of 'Outer'}}
    void run(Inner Outer.this) {} // expected-error {{must denote the instance of 'Inner'}}
  }
  static class Nested {
    Nested(Outer<?> Outer.this) {} // expected-error {{only an instance method}}
  }
}
