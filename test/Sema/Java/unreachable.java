// Every statement must be reachable. Constant conditions count in loops but not in 'if'.
// RUN: %mincc -fsyntax-only -verify %s
class Reach {
    static final boolean OFF = false;
    void conditional(int n) { if (OFF) n++; if (true) return; n++; }
    void returned(int n) { return; n++; n++; } // expected-error {{unreachable statement}}
    void never(int n) { while (OFF) n++; } // expected-error {{unreachable statement}}
    void endless(int n) { for (;;) {} n++; } // expected-error {{unreachable statement}}
    void left(int n) { outer: while (true) { while (true) break outer; } n++; }
    void overruled(int n) { while (true) try { break; } finally { return; } n++; }
    // expected-error@-1 {{unreachable statement}}
    void empty() { throw new Error();; } // expected-error {{unreachable statement}}
}
