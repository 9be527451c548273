// Annotations where the grammar has none.
// RUN: %mincc -fsyntax-only -verify %s
@Deprecated package shapes; // expected-error {{a package can be annotated only in 'package-info.java'}}
import java.@Use util.List; // expected-error {{expected}}

@java.lang.annotation.Target(java.lang.annotation.ElementType.TYPE_USE) @interface Use {}
@interface Range { int value(); int limit(); }
sealed class Shape permits @Use Circle {} // expected-error {{an annotation is not allowed here}}
final class Circle extends Shape {
  record Box<T>(T content) {}
  @Use static {} // expected-error {{an annotation is not allowed here}}
  <T> @Use Circle() {} // expected-error {{an annotation is not allowed here}}
  @Range(1, limit = 2) int radius; // expected-error {{an annotation with several element values requires the form 'name = value' for each}}
  Object literal = String @Use [].class; // expected-error {{an annotation is not allowed here}}
  Object array = new int[1] @Use; // expected-error {{expected ';'}}
  void resize(int @Use factor) {} // expected-error {{expected}}
  boolean test(Box<String> box) {
    return box instanceof Box<@Use String>(var text); // expected-error {{an annotation is not allowed here}}
  }
}
