// The names that an import brings into scope.
// RUN: %mincc -fsyntax-only -verify %s
package shop;
import java.*; // expected-error {{cannot find a class or package named 'java'}}
import javax.swing.*;
import shop.Cart.Item.*;
import static shop.Cart.total; // expected-error {{'total' has 'private' access in 'Cart'}}
import static java.lang.Math.*;
import static shop.Cart.abs;
class Cart {
    private static int total; // expected-note {{'total' is declared here}}
    static class Item { private static class Price {} }
    Price price; // expected-error {{unknown type name 'Price'}}
    static int abs() { return 0; } // expected-note {{'abs()' is declared here}}
}
class Checkout {
    int amount = max(abs(), abs(-1)); // expected-error {{wrong number of arguments to 'abs': expected 0, found 1}}
}
