// Two static imports may introduce one name, but an ambiguous use is an error.
// RUN: %mincc -fsyntax-only -verify %s
import static java.lang.Integer.MAX_VALUE;
import static java.lang.Long.MAX_VALUE;
import static java.lang.Integer.max;
import static java.lang.Math.max;
import java.util.HashMap.Entry;
// expected-error@-1 {{'Entry' must be imported from 'Map', which declares it}}
class Clashes {
    long field = MAX_VALUE;
    // expected-error@-1 {{ambiguous reference to 'MAX_VALUE'; use a qualified name}}
    double fine = max(1.0, 2.0);
    int method = max(1, 2);
    // expected-error@-1 {{ambiguous call: both 'max(int, int)' and 'max(int, int)' are applicable}}
}
