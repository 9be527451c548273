// A guard may read only effectively final variables, and may assign none.
// RUN: %mincc -fsyntax-only -verify %s
class Guards {
    void run(Object o, int steady) {
        int changing = 0;
        switch (o) {
            case String s when s.length() > steady -> {}
            case Integer n when n > changing -> {}
            // expected-error@-1 {{'changing' is used in a guard, so it must be final or effectively final}}
            default -> {}
        }
        changing++; // expected-note {{the variable is assigned here}}
    }
    void assign(Object o) {
        int blank;
        switch (o) {
            case Long n when (blank = 1) > n -> {}
            // expected-error@-1 {{a guard cannot assign to 'blank', which is declared outside it}}
            case Double d when 1 > 2 -> {} // expected-error {{a guard cannot be a constant expression with the value 'false'}}
            default -> {}
        }
    }
}
class BlankFinalFields {
    final int count;
    static final int LIMIT;
    static {
        Object o = 1;
        switch (o) {
            case Integer n when (LIMIT = n) > 0 -> {}
            // expected-error@-1 {{a guard cannot assign to 'LIMIT', which is declared outside it}}
            default -> throw new Error();
        }
    }
    BlankFinalFields(Object o) {
        switch (o) {
            case Integer n when (count = n) > 0 -> {}
            // expected-error@-1 {{a guard cannot assign to 'count', which is declared outside it}}
            case Long n when (this.count = 1) > n -> {}
            // expected-error@-1 {{a guard cannot assign to 'count', which is declared outside it}}
            case Short n when new Object() { final int inner; { inner = 1; } }.inner > n ->
                throw new Error();
            default -> throw new Error();
        }
    }
}
