// Declarations and assignments that carry over from one switch statement group to the next.
// RUN: %mincc -fsyntax-only -verify %s
class Groups {
    int skipConstant(int key) {
        switch (key) {
        case 0: final int limit = 3; byte small = limit; return small; // expected-note {{'limit' is declared here}}
        default: return limit; // expected-error {{variable 'limit' may be read before it is initialized}}
        }
    }
    void useClass(int key) {
        switch (key) {
        case 0: class Helper {} break;
        case 1: new Helper(); // expected-error {{unknown type name 'Helper'}}
        }
    }
    record Empty() {}
    void fallIntoGuard(Object value, Object other) {
        switch (value) {
        case String _: System.out.println();
        case Empty() when other instanceof String text: text.length(); break;
        // expected-error@-1 {{the previous case falls through to a pattern that declares variables}}
        default:
        }
    }
}
