// A type must be accessible even where it is implicit.
// RUN: %mincc -fsyntax-only -verify %s
class Vault {
    private static class Key { public int bits; } // expected-note 4 {{'Key' is declared here}}
    static Key key;
    static Key[] keys;
    static void open(Key... keys) {}
    private void lock() {} // expected-note {{'lock()' is declared here}}
    <T extends Vault> void lockOther(T other) { other.lock(); }
    // expected-error@-1 {{'lock()' has 'private' access in 'Vault'}}
}
class Client {
    int bits = Vault.key.bits; // expected-error {{'Key' has 'private' access in 'Vault'}}
    int hash = Vault.key.hashCode(); // expected-error {{'Key' has 'private' access in 'Vault'}}
    int count = Vault.keys.length; // expected-error {{'Key' has 'private' access in 'Vault'}}
    String text = "" + Vault.key + ((Object) Vault.keys[0]).hashCode();
    void open() {
        Vault.open(Vault.keys);
        Vault.open(Vault.key); // expected-error {{'Key' has 'private' access in 'Vault'}}
    }
}
