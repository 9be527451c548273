// An annotation interface is not cyclic, local or sealed, and it extends 'Annotation'.
// RUN: %mincc -fsyntax-only -verify %s
@interface First { Second second(); }
// expected-error@-1 {{cyclic annotation 'First' contains itself through its element 'second'}}
@interface Second { Third[] thirds(); }
@interface Third { First first(); }
@interface OutsideCycle { First first(); }

sealed @interface Closed {} // expected-error {{modifier 'sealed' is not allowed here}}
@interface Marker {}
class Instance implements Marker {} // expected-error {{'Instance' is not abstract and does not implement abstract method 'annotationType()' of 'Annotation'}}

class Host {
  @interface Member {}
  void run() {
    @interface Local {} // expected-error {{an annotation interface cannot be declared in a block}}
    new Object() { @interface Nested {} }; // expected-error {{or in a local or anonymous class}}
  }
}
