// An inner object accesses its enclosing instances, through inheritance and during construction.
// RUN: %run-configurations %s
class Main {
    private String name;
    Main(String name) { this.name = name; }
    private String getName() { return name; }
    public String toString() { return "Main " + name; }

    class Middle {
        String name = "middle";
        static int count;
        Middle() { count++; System.out.println("building in " + getName() + ": " + describe()); }
        String describe() { return "plain"; }

        class Deep {
            String name = "deep";
            String all() { return name + " " + Middle.this.name + " " + Main.this.name; }
            void rename() { Main.this.name += "!"; }
        }
    }

    class Sibling extends Middle { String describe() { return "sibling of " + getName(); } }

    class Split extends Middle {
        Split(Main other) { other.super(); }
        String describe() { return "split from " + Main.this; }
    }

    static class Subclass extends Main {
        Subclass() { super("subclass"); }
        public String toString() { return "Subclass"; }
        class Peek extends Middle { String describe() { return Subclass.super.toString(); } }
    }

    class Nested extends Main {
        Nested() { super("nested"); }
        String owner() { return getName() + " " + super.getName(); }
    }

    public static void main(String[] args) {
        Main a = new Main("a"), b = new Main("b"), none = null;
        Main.Middle.Deep deep = a.new Middle().new Deep();
        deep.rename();
        System.out.println(deep.all());
        a.new Sibling();
        a.new Split(b);
        new Subclass().new Peek();
        b.new Middle() { String describe() { return "anonymous " + a; } };
        System.out.println(a.new Nested().owner() + " " + Middle.count);
        try { none.new Middle(); } catch (NullPointerException e) { System.out.println("no outer"); }
    }
}
