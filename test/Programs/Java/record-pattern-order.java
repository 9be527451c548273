// All components of a record pattern are read and tested before any nested one is deconstructed.
// RUN: %run-configurations %s
class Main {
    record Leaf(String name) {
        public String name() { System.out.println("read " + name); return name; }
    }
    record Pair(Object left, Object right) {
        public Object left() { System.out.println("left"); return left; }
        public Object right() { System.out.println("right"); return right; }
    }

    public static void main(String[] args) {
        for (Object right : new Object[] {new Leaf("b"), 0})
            System.out.println(new Pair(new Leaf("a"), right) instanceof Pair(Leaf(var a), Leaf(var b)) ? a + b : "no match");
    }
}
