// Type arguments can give inherited methods equal signatures or equal erasures.
// RUN: %mincc -fsyntax-only -verify %s
import java.util.*;
class Printer<T> { void print(T value) {} void print(String text) {} }
class NumberPrinter extends Printer<Integer> {}
class TextPrinter extends Printer<String> {}
// expected-error@-1 {{'TextPrinter' inherits 'print(T)' and 'print(String)', which have the same signature as its members}}
class OwnPrinter extends Printer<String> { void print(String text) {} }

abstract class TextOutput { void send(String text) {} }
abstract class Output<T> extends TextOutput { abstract void send(T value); }
// expected-note@-1 {{'send(T)' is declared here}}
class Console extends Output<String> {}
// expected-error@-1 {{'Console' is not abstract and does not implement abstract method 'send(T)' of 'Output'}}

interface Parser<T> { int parse(T input); long parse(String text); }
// expected-note@-1 {{'parse(T)' is declared here}}
interface TextParser extends Parser<String> {}
// expected-error@-1 {{return type of 'parse(String)' is incompatible with the overridden method in 'Parser'}}

interface Sink<T> { void put(T value); default void put(String text) {} }
interface TextSink extends Sink<String> {}
// expected-error@-1 {{'TextSink' inherits conflicting methods 'put(T)' from 'Sink' and 'Sink', and must override them}}

class Legacy { public int compareTo(Object other) { return 0; } }
// expected-note@-1 {{'compareTo(Object)' is declared here}}
class Version extends Legacy implements Comparable<Version> {
    public int compareTo(Version other) { return 0; }
    // expected-error@-1 {{name clash: 'compareTo(Version)' overrides a method of 'Comparable' that has the same erasure as the unrelated 'compareTo(Object)' of 'Legacy'}}
}

class Utility { public static void stop() {} }
interface Stoppable { void stop(); } // expected-note {{'stop()' is declared here}}
abstract class Engine extends Utility implements Stoppable {}
// expected-error@-1 {{'stop()' cannot override or hide the method in 'Stoppable': only one of them is static}}

// The third return type is substitutable for both of the others.
interface Listed { List<String> items(); }
interface Queued { Deque<String> items(); }
interface Linked { LinkedList<String> items(); }
interface AllThree extends Listed, Queued, Linked {}

// The members of a raw supertype are erased.
interface Source<A> { <X extends A> void open(); }
interface Channel<B> { <Y extends B> void open(); }
interface Duplex<A> extends Channel, Source<A> {}

interface Task<X extends Exception> { void run() throws X; }
class AnyTask<X extends Exception> implements Task<X> { public void run() throws Exception {} }

class Bounds {
    <T extends Runnable & Cloneable> void start(T task) {} // expected-note {{previous declaration of 'start' is here}}
    <U extends Cloneable & Runnable> void start(U task) {} // expected-error {{'start' is already declared}}
}
