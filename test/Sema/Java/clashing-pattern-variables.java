// Two pattern variables conflict if one condition could introduce either, and 'break' limits a variable's scope.
// RUN: %mincc -fsyntax-only -verify %s
class Clashes {
    record Pair(Object a, Object b) {}
    void run(Object o, boolean b) {
        b = o instanceof String t || o instanceof Integer t;
        // expected-error@-1 {{'t' is already declared}}
        // expected-note@-2 {{previous declaration of 't' is here}}
        b = !(o instanceof String t) && !(o instanceof Integer t);
        // expected-error@-1 {{'t' is already declared}}
        // expected-note@-2 {{previous declaration of 't' is here}}
        b = b ? o instanceof String t : o instanceof Integer t;
        // expected-error@-1 {{'t' is already declared}}
        // expected-note@-2 {{previous declaration of 't' is here}}
        b = o instanceof Pair(var t, var t);
        // expected-error@-1 {{'t' is already declared}}
        // expected-note@-2 {{previous declaration of 't' is here}}
        b = o instanceof String t && t.isEmpty() || o instanceof Integer u && u > 0;
        for (int i = 0; !(o instanceof String found); i++) o = "";
        found.length();
        search: while (!(o instanceof Long skipped)) break search;
        skipped.intValue(); // expected-error {{undeclared identifier 'skipped'}}
    }
}
