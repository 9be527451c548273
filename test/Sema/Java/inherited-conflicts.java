// The methods that a class inherits from several supertypes must admit a common implementation.
// RUN: %mincc -fsyntax-only -verify %s
import java.util.List;
interface Counts { int size(); } // expected-note {{'size()' is declared here}}
interface Measures { long size(); }
interface Both extends Counts, Measures {}
// expected-error@-1 {{return type of 'size()' is incompatible with the overridden method in 'Counts'}}
interface Texts { void add(List<String> items); }
// expected-note@-1 {{'add(List<String>)' is declared here}}
interface Numbers { void add(List<Integer> items); }
abstract class Mixed implements Texts, Numbers {}
// expected-error@-1 {{name clash: 'add(List<Integer>)' has the same erasure as a method in 'Texts', but does not override it}}
interface Box<T> {}
class TextBox implements Box<String> {}
class NumberBox extends TextBox implements Box<Integer> {}
// expected-error@-1 {{cannot inherit both 'Box<String>' and 'Box<Integer>', which differ in their type arguments}}
class Bounded<T extends TextBox & Box<Integer>> {}
// expected-error@-1 {{cannot inherit both 'Box<String>' and 'Box<Integer>', which differ in their type arguments}}
class Sink<T> { void put(T item) {} <U extends Number> void take(List<U> items) {} }
// expected-note@-1 {{'put(T)' is declared here}}
// expected-note@-2 {{'take(List<U>)' is declared here}}
class TextSink extends Sink<String> {
    void put(Object item) {}
    // expected-error@-1 {{name clash: 'put(Object)' has the same erasure as a method in 'Sink', but does not override it}}
    <U> void take(List<U> items) {}
    // expected-error@-1 {{name clash: 'take(List<U>)' has the same erasure as a method in 'Sink', but does not override it}}
}
interface Named { default String toString() { return ""; } }
// expected-error@-1 {{default method 'toString()' cannot override a method of 'Object'}}
interface Base { default void run() {} }
interface Refined extends Base { default void run() {} }
class Skips implements Base, Refined { public void run() { Base.super.run(); } }
// expected-error@-1 {{redundant interface 'Base' cannot qualify 'super': it is also inherited through 'Refined'}}
interface Reads { Object get() throws java.io.IOException; }
interface Waits { String get() throws InterruptedException; }
interface Narrowed extends Reads, Waits { static int use(Narrowed n) { return n.get().length(); } }
