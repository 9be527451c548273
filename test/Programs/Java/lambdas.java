// A lambda captures locals by value, and shares 'this' with the enclosing code.
// RUN: %run-configurations %s
import java.util.*;
import java.util.function.*;

class Main {
    int count;
    final IntSupplier next = () -> ++count;
    static final IntUnaryOperator FACTORIAL = n -> n < 2 ? 1 : n * Main.FACTORIAL.applyAsInt(n - 1);
    public String toString() { return "main " + count; }

    interface Marker {}
    interface Mixed { double mix(byte b, long l, float f, char c); }
    interface Greeter {
        String name();
        default Supplier<String> greeting() { return () -> "hello " + name(); }
    }

    static class Base { Base(IntSupplier s) { System.out.println("base " + s.getAsInt()); } }
    static class Derived extends Base { Derived(int n) { super(() -> n * 2); } }

    void run(long wide, double real) {
        Supplier<Supplier<Object>> self = () -> () -> this;
        Supplier<Object> inside = () -> new Object() {
            public String toString() {
                Supplier<String> deep = () -> Main.this + " " + wide + " " + real;
                return deep.get();
            }
        };
        next.getAsInt();
        System.out.println(self.get().get() + ", " + inside.get());
    }

    public static void main(String[] args) {
        new Main().run(1L << 40, 0.5);
        new Derived(21);
        Function<Integer, Function<Integer, IntUnaryOperator>> curried = a -> b -> c -> a * b + c;
        Mixed mixed = (var b, var l, var f, var c) -> b + l + f + c;
        System.out.println(curried.apply(2).apply(3).applyAsInt(4) + " " + FACTORIAL.applyAsInt(5)
                + " " + mixed.mix((byte) -1, 10, 0.5f, 'a'));

        List<Runnable> actions = new ArrayList<>();
        int[] total = {0};
        for (int i = 1; i <= 3; i++) {
            int copy = i;
            actions.add(i % 2 == 0 ? () -> total[0] *= copy : () -> total[0] += copy);
        }
        actions.forEach(Runnable::run);

        Object marked = (Runnable & Marker) () -> {};
        Greeter greeter = () -> "lambda";
        BinaryOperator<Integer> ignoring = (_, _) -> {
            try { return 1 / (total[0] - 5); } catch (ArithmeticException e) { return -1; }
        };
        System.out.println(total[0] + " " + (marked instanceof Marker) + " "
                + greeter.greeting().get() + " " + ignoring.apply(null, null));
    }
}
