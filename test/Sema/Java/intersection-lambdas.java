// A lambda cast to an intersection must implement every part of it.
// RUN: %mincc -fsyntax-only -verify %s
import java.io.Serializable;
import java.util.List;
class Intersections {
    interface Loose { Object get(); }
    interface Exact { String get(); }
    interface Named extends Runnable { default void run() {} String name(); }
    static class Base {}

    Object marked = (Runnable & Serializable) () -> {};
    Object rooted = (Object & Runnable) () -> {};
    Object alike = (Loose & Exact) () -> "text";
    Object overridden = (Runnable & Named) () -> "name";

    Object two = (Runnable & Loose) () -> {}; // expected-error {{'Runnable & Loose' is not a functional interface, which has exactly one abstract method}}
    Object many = (Runnable & List<String>) () -> {}; // expected-error {{'Runnable & List<String>' is not a functional interface, which has exactly one abstract method}}
    Object based = (Base & Runnable) () -> {}; // expected-error {{'Base & Runnable' is not a functional interface, which has exactly one abstract method}}
    Object wide = (Loose & Exact) () -> 1; // expected-error {{cannot return a value of type 'int'; the return type is 'String'}}
    Object twice = (List<?> & List<String>) null; // expected-error {{duplicate type 'List<String>' in this clause}}
}
