// An annotation in a type context needs the target 'TYPE_USE'.
// RUN: %mincc -fsyntax-only -verify %s
import java.lang.annotation.*;
import java.util.*;
import static java.lang.annotation.ElementType.*;

@Target(TYPE_USE) @interface Use {}
@Target(TYPE_USE) @interface Size { int value(); }
@interface Doc {}

@Use class Uses<@Use T> extends @Doc Object { // expected-error {{'Doc' is not applicable to a type}}
  class Inner {}
  @Use Uses() {}
  @Use int count() { return 0; }
  @Use void run() {} // expected-error {{'Use' is not applicable to this kind of declaration}}

  List<@Doc String> first, second; // expected-error {{'Doc' is not applicable to a type}}
  List<@Doc ?> wildcard; // expected-error {{'Doc' is not applicable to a type}}
  List<? super @Doc String> bound; // expected-error {{'Doc' is not applicable to a type}}
  int @Doc [] array; // expected-error {{'Doc' is not applicable to a type}}
  java.lang.@Doc String qualified; // expected-error {{'Doc' is not applicable to a type}}
  void variadic(int @Doc ... values) {} // expected-error {{'Doc' is not applicable to a type}}
  void fail() throws @Doc Error {} // expected-error {{'Doc' is not applicable to a type}}
  List<@Size String> missing; // expected-error {{annotation is missing a value for element 'value'}}
  List<@Use @Use String> repeated; // expected-error {{'Use' is repeated}}

  void evaluate(Object value) {
    @Use var inferred = 1; // expected-error {{'Use' is not applicable to this kind of declaration}}
    value = (@Doc String) value; // expected-error {{'Doc' is not applicable to a type}}
    value = value instanceof @Doc String; // expected-error {{'Doc' is not applicable to a type}}
    value = new @Doc ArrayList<>(); // expected-error {{'Doc' is not applicable to a type}}
    value = this.new @Doc Inner(); // expected-error {{'Doc' is not applicable to a type}}
    value = new int @Doc [1]; // expected-error {{'Doc' is not applicable to a type}}
    value = List.<@Doc String>of(); // expected-error {{'Doc' is not applicable to a type}}
    Runnable create = @Doc Object::new; // expected-error {{'Doc' is not applicable to a type}}
  }
}
