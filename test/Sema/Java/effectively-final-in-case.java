// A case label skips the initialisers of earlier statement groups. As in javac, a variable that is
// assigned only where it is definitely unassigned is effectively final.
// RUN: %mincc -fsyntax-only -verify %s
class Groups {
    void assignInLaterGroup(int key) {
        switch (key) {
        case 0: int value = 1; Runnable first = () -> System.out.println(value); break;
        case 1: value = 2; Runnable second = () -> System.out.println(value);
        }
    }
    void fallThrough(int key) {
        switch (key) {
        case 0: int value = 1;
        case 1: value = 2; // expected-note {{assigned here}}
            Runnable task = () -> System.out.println(value); // expected-error {{'value'}}
        }
    }
    void assignInOwnInitializer(int key) {
        switch (key) {
        case 0: int value = (value = 1) + 1; // expected-note {{assigned here}}
            Runnable task = () -> System.out.println(value); // expected-error {{'value'}}
        }
    }
}
