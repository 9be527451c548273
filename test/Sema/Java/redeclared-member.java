// Members conflict within their own namespace; methods only if their erased parameter types are equal.
// RUN: %mincc -fsyntax-only -verify %s
import java.util.List;
class Members { // expected-note {{previous declaration of 'Members' is here}}
    int size; // expected-note {{previous declaration of 'size' is here}}
    class size {}
    int size() { return 0; } // expected-note {{previous declaration of 'size' is here}}
    long size; // expected-error {{'size' is already declared}}
    long size() { return 0; } // expected-error {{'size' is already declared}}
    void add(List<String> list) {} // expected-note {{previous declaration of 'add' is here}}
    void add(List<Integer> list) {} // expected-error {{'add' is already declared}}
    Members() {} // expected-note {{previous declaration of 'Members' is here}}
    Members() {} // expected-error {{'Members' is already declared}}
    class Members {} // expected-error {{'Members' is already declared}}
    enum Side { LEFT, LEFT } // expected-error {{'LEFT' is already declared}}
    // expected-note@-1 {{previous declaration of 'LEFT' is here}}
    <T, T> void generic() {} // expected-error {{'T' is already declared}}
    // expected-note@-1 {{previous declaration of 'T' is here}}
}
