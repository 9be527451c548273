// A name denotes the innermost declaration of the kind that its context requires (JLS 6.5).
// RUN: %run-configurations %s
import static java.lang.Math.*;
import static java.lang.System.out;

import java.util.*;
import java.util.Map.Entry;

class Main {
    static String name = "outer field";
    static String name() { return "outer method"; }
    static final double E = 5;

    static class Base {
        String name = "inherited field";
        private String secret = "hidden";
    }

    static String secret = "outer secret";

    static class Derived extends Base {
        String all() { return name + ", " + name() + ", " + secret + ", " + super.secret; }
    }

    static class List { public String toString() { return "own List"; } }
    static class Colour { static String RED = "class"; }
    static class Paint { String RED = "variable"; }

    public static void main(String[] args) {
        out.println(new Derived().all());
        out.println(new List() + " " + java.util.List.of(max(1, 2), E, floor(PI)));
        out.println(Colour.RED);
        Paint Colour = new Paint();
        out.println(Colour.RED + " " + Main.Colour.RED);
        String name = name() + " and " + Main.name;
        Entry<String, String> String = Map.entry(name, "v");
        int record = 1, var = 2, sealed = 3, when = 4;
        out.println(String + " " + (record + var + sealed + when));
    }
}
