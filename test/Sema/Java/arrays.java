// Arrays are indexed by int, hold their element type, and are covariant for references only.
// RUN: %mincc -fsyntax-only -verify %s
class Arrays {
    void run(int[] row, long wide) {
        Object[] objects = new String['a'];
        Cloneable any = row;
        int[] copy = row.clone();
        long[] longs = row;
        // expected-error@-1 {{cannot assign a value of type 'int[]' to a variable of type 'long[]'}}
        objects = row;
        // expected-error@-1 {{cannot assign a value of type 'int[]' to a variable of type 'Object[]'}}
        row[wide] = 1; // expected-error {{array index has type 'long', but must have type 'int'}}
        // expected-note@-1 {{possible lossy conversion; narrowing to 'int' requires a cast}}
        row = new int[1.5]; // expected-error {{array length has type 'double', but must have type 'int'}}
        // expected-note@-1 {{possible lossy conversion; narrowing to 'int' requires a cast}}
        wide[0] = 1; // expected-error {{cannot index a value of non-array type 'long'}}
        int[] mixed = {1, "two"};
        // expected-error@-1 {{array element has type 'String', but the element type is 'int'}}
        int scalar = {1};
        // expected-error@-1 {{an array initializer is allowed only for a variable of an array type}}
        int[] deep = {{1}};
        // expected-error@-1 {{an array initializer is allowed only for a variable of an array type}}
        scalar = row.size; // expected-error {{type 'int[]' has no field named 'size'}}
        scalar = row.length(); // expected-error {{type 'int[]' has no method named 'length'}}
    }
}
