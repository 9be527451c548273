// An annotation on a declaration needs a target for that kind of declaration.
// RUN: %mincc -fsyntax-only -verify %s
import java.lang.annotation.*;
import java.util.*;
import static java.lang.annotation.ElementType.*;

@interface Anywhere {}
@Target({}) @interface Nowhere {}
@Target(TYPE) @interface OnClass {}
@Target(ANNOTATION_TYPE) @interface OnAnnotation {}
@Target(value = ElementType.FIELD) @interface OnField {}
@Target({METHOD, CONSTRUCTOR}) @interface OnCode {}
@Target(PARAMETER) @interface OnParameter {}
@Target(LOCAL_VARIABLE) @interface OnLocal {}
@Target(TYPE_PARAMETER) @interface OnTypeParameter {}
@Target(RECORD_COMPONENT) @interface OnComponent {}
@Target({FIELD, FIELD}) @interface Twice {} // expected-error {{duplicate annotation target 'FIELD'}}

@OnClass @OnAnnotation @interface Meta {}
@OnAnnotation interface Plain {} // expected-error {{'OnAnnotation' is not applicable to this kind}}
@Nowhere class Unused {} // expected-error {{'Nowhere' is not applicable}}
enum Light { @OnField RED, @OnClass GREEN } // expected-error {{'OnClass' is not applicable}}
record Point(@OnComponent @OnField @OnCode @OnParameter int x,
             @OnLocal int y) { // expected-error {{'OnLocal' is not applicable}}
  Point {}
  @OnComponent static int count; // expected-error {{'OnComponent' is not applicable}}
}

class Box<@Anywhere @OnTypeParameter T,
          @OnClass U> { // expected-error {{'OnClass' is not applicable}}
  @OnLocal int first, second; // expected-error {{'OnLocal' is not applicable}}
  @OnCode Box(@OnParameter int size) {}
  <V> @OnField V get(V value) { return value; } // expected-error {{'OnField' is not applicable}}

  @OnCode void run(@OnLocal int count) { // expected-error {{'OnLocal' is not applicable}}
    @OnLocal var total = 0;
    @OnParameter int index; // expected-error {{'OnParameter' is not applicable}}
    Comparator<T> order = (@OnParameter T left,
                           @OnLocal T right) -> 0; // expected-error {{'OnLocal' is not applicable}}
    try {
    } catch (@OnParameter Error first) {
    } catch (@OnLocal Exception second) { // expected-error {{'OnLocal' is not applicable}}
    }
  }
}
