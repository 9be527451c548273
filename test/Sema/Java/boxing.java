// Boxing may be followed by widening a reference, and unboxing by widening a number.
// RUN: %mincc -fsyntax-only -verify %s
class Boxing {
    void run(Integer i, Long l, Object o) {
        Number n = 1;
        double d = i;
        l = 1;
        // expected-error@-1 {{cannot assign a value of type 'int' to a variable of type 'Long'}}
        l = i;
        // expected-error@-1 {{cannot assign a value of type 'Integer' to a variable of type 'Long'}}
        int k = l;
        // expected-error@-1 {{cannot assign a value of type 'Long' to a variable of type 'int'}}
        k = o;
        // expected-error@-1 {{cannot assign a value of type 'Object' to a variable of type 'int'}}
        k = null;
        // expected-error@-1 {{cannot assign a value of type 'null' to a variable of type 'int'}}
        k = (int) o;
        l++;
        i += 1.5;
        // expected-error@-1 {{cannot assign a value of type 'double' to a variable of type 'Integer'}}
    }
}
