// The bounds of a type parameter must be valid as the supertypes of one class.
// RUN: %mincc -fsyntax-only -verify %s
import java.util.*;
interface Narrow { int size(); } // expected-note {{'size()' is declared here}}
interface Wide { long size(); } // expected-note {{'size()' is declared here}}
class Sized<T extends Narrow & Wide> {}
// expected-error@-1 {{return type of 'size()' is incompatible with the overridden method in 'Narrow'}}
class Hidden { long size() { return 0; } }
class Exposed<T extends Hidden & Wide> {}
// expected-error@-1 {{'size()' cannot have weaker access than the overridden method in 'Wide'}}
class Compatible<T extends Object & Comparable<? super T> & List<?> & Narrow> {}
