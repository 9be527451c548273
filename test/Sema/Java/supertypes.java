// A class extends a class that is not final, and implements each interface once.
// RUN: %mincc -fsyntax-only -verify %s
import java.util.ArrayList;
interface Shape {}
class Base {}
enum Side { LEFT }
class A extends Shape {} // expected-error {{'Shape' is not a class}}
class B implements Base {} // expected-error {{'Base' is not an interface}}
interface C extends Base {} // expected-error {{'Base' is not an interface}}
class D implements Shape, Shape {} // expected-error {{duplicate type 'Shape' in this clause}}
class E extends String {} // expected-error {{cannot inherit from 'String'}}
class F extends ArrayList<?> {} // expected-error {{a wildcard is not allowed here}}
class G<T> extends T {} // expected-error {{'T' is not a class}}
class H<T> extends Exception {} // expected-error {{a generic class cannot extend 'Throwable'}}
class I<T extends Shape & Base> {} // expected-error {{'Base' is not an interface}}
