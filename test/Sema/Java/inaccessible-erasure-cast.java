// A generic result cannot be passed where erasure would cast it to an inaccessible class.
// RUN: %mincc -fsyntax-only -verify %s
import java.util.List;
class Vault {
    private static class Key {} // expected-note {{declared here}}
    static List<Key> keys;
    static void unlock(Key key) {}
    static void inspect(Object key) {}
}
class Visitor {
    void run() {
        Vault.inspect(Vault.keys.get(0));
        Vault.unlock(Vault.keys.get(0)); // expected-error {{'Key' has 'private' access in 'Vault'}}
    }
}
