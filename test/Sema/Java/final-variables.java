// A blank final is assigned exactly once.
// RUN: %mincc -fsyntax-only -verify %s
class Finals {
    static final int SHARED; // expected-error {{final field 'SHARED' may not have been initialized}}
    final int field; // expected-note 4 {{'field' is declared here}}
    Finals() { this(1); }
    Finals(int n) { field = n; this.field = n; }
    // expected-error@-1 {{final variable 'field' may already be assigned}}
    Finals(long n) { this(); field = 1; }
    // expected-error@-1 {{final variable 'field' may already be assigned}}
    Finals(boolean b) { if (b) field = 1; }
    // expected-error@-1 {{final field 'field' may not have been initialized}}
    Finals(char c) { int n = field; field = n; }
    // expected-error@-1 {{variable 'field' may be read before it is initialized}}
    void loop(boolean b) { final int x; while (b) x = 1; }
    // expected-error@-1 {{final variable 'x' may already be assigned}}
    // expected-note@-2 {{'x' is declared here}}
    void caught() { final int x; try { x = 1; } catch (Error e) { x = 2; } }
    // expected-error@-1 {{final variable 'x' may already be assigned}}
    // expected-note@-2 {{'x' is declared here}}
    void branches(boolean b) { final int x; if (b) x = 1; else x = 2; }
}
