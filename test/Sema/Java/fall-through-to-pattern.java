// A case cannot fall through to a pattern that declares variables.
// RUN: %mincc -fsyntax-only -verify %s
class Patterns {
    void run(Object o) {
        switch (o) {
            case String s: o = s;
            case Integer i: break;
            // expected-error@-1 {{the previous case falls through to a pattern that declares variables}}
            default:
        }
    }
}
