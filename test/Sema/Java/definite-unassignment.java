// A variable stays definitely unassigned if no earlier assignment can reach that point.
// RUN: %mincc -fsyntax-only -verify %s
class Paths {
    void assignInMessage(boolean valid) {
        final int code;
        assert valid : code = 1;
        code = 2;
    }
    void assignInCondition(boolean valid) {
        final int code; // expected-note {{'code' is declared here}}
        assert valid || (code = 1) > 0 : code;
        code = 2; // expected-error {{final variable 'code' may already be assigned}}
    }
    void cancelBreak(boolean early) {
        final int code;
        while (!early)
            try { code = 1; break; } finally { throw new Error(); }
        code = 2;
    }
    void yieldTrue(int key) {
        final int code;
        boolean found = switch (key) { case 0: code = 1; yield true; default: yield false; } || (code = 2) > 0;
    }
    void yieldThroughFinally(int key) {
        final int code; // expected-note {{'code' is declared here}}
        boolean found = switch (key) { default: try { yield false; } finally { code = 1; } }
            || (code = 2) > 0; // expected-error {{final variable 'code' may already be assigned}}
    }
}
