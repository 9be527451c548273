// Captured variables reach local classes that extend, create and enclose each other.
// RUN: %run-configurations %s
import java.util.Optional;
import java.util.function.Supplier;

class Main {
    public static void main(String[] args) {
        int base = args.length + 3;

        class Outer {
            int viaSubclass() {
                class Sub extends Outer { int get() { return base; } }
                return new Sub().get();
            }
        }
        System.out.println(new Outer().viaSubclass());

        class Countdown {
            Countdown(int left) {
                if (left > 0) ((Supplier<Countdown>) () -> new Countdown(left - 1)).get();
                System.out.println(base + left);
            }
        }
        new Countdown(1);

        class Early {
            Early(Supplier<Integer> value) { System.out.println(value.get()); }
            Early() { this(() -> base * 2); }
        }
        Supplier<Supplier<Early>> factory = () -> Early::new;
        factory.get().get();

        // Inference checks the lambda speculatively before its final check.
        System.out.println(
            Optional.of(10).map(n -> new Object() { int sum = n + base; }).map(o -> o.sum).get());
    }
}
