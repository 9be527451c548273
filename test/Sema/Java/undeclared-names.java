// An undeclared name gets one error, with a note for a similar name or a missing import.
// RUN: %mincc -fsyntax-only -verify %s
class Names {
    int counter; // expected-note {{did you mean 'counter'?}}
    void report() {} // expected-note {{did you mean 'report'?}}
    void run(String text, int n) {
        countr++; // expected-error {{undeclared identifier 'countr'}}
        reprot(); // expected-error {{call to undeclared function 'reprot'}}
        Strng copy = text; // expected-error {{unknown type name 'Strng'}}
        copy.anything(copy.other + 1);
        ArrayList<String> list; // expected-error {{unknown type name 'ArrayList'}}
        // expected-note@-1 {{the class library declares this name; add 'import java.util.ArrayList;'}}
        text.lenght(); // expected-error {{type 'String' has no method named 'lenght'}}
        // expected-note@-1 {{did you mean 'length'?}}
        n = text.length; // expected-error {{type 'String' has no field named 'length'}}
        n = n.value; // expected-error {{a value of type 'int' has no fields}}
        n.toString(); // expected-error {{type 'int' has no method named 'toString'}}
        Names.Missing inner; // expected-error {{type 'Names' has no member named 'Missing'}}
        java.util.Missing library;
        // expected-error@-1 {{cannot find a class or package named 'java.util.Missing'}}
        java.util whole; // expected-error {{'java.util' is not a type}}
    }
}
