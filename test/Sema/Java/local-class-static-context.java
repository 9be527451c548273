// An inner local class is instantiated only in the static context that declares it.
// RUN: %mincc -fsyntax-only -verify %s
class Factory {
    static void build() {
        class Part {}
        record Plan() {}
        class Builder {
            Object part = new Part();
            static Object plan = new Plan();
            static Object spare = new Part();
            // expected-error@-1 {{the local class 'Part' cannot be instantiated from a nested static context}}
        }
    }
}
