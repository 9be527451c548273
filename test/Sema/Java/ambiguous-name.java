// A name that comes from two supertypes, or two imports on demand, must be qualified.
// RUN: %mincc -fsyntax-only -verify %s
import static java.lang.Integer.*;
import static java.lang.Long.*;
interface Left { int SIDE = 1; }
interface Right { int SIDE = 2; }
class Both implements Left, Right {
    int qualified = Left.SIDE;
    int inherited = SIDE;
    // expected-error@-1 {{ambiguous reference to 'SIDE'; use a qualified name}}
    long imported = MAX_VALUE;
    // expected-error@-1 {{ambiguous reference to 'MAX_VALUE'; use a qualified name}}
}
