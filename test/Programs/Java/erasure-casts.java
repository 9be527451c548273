// The value of a generic expression is cast only where its use needs more than its erased type.
// RUN: %run-configurations %s
import java.util.function.*;

class Main {
    static class Cell<T> {
        T value;
        T get() { return value; }
    }

    interface Readable { default void read() {} }
    interface Writable { default void write() {} }

    static Object sink;
    static boolean flag = true;

    static <T> Cell<T> pollute(Object value) {
        Cell cell = new Cell();
        cell.value = value;
        return cell;
    }

    static void check(String use, Runnable action) {
        try {
            action.run();
            System.out.println(use + ": no cast");
        } catch (ClassCastException e) {
            System.out.println(use + ": cast");
        }
    }

    static <T extends Readable & Writable> void checkIntersection(Cell<T> cell) {
        T value = cell.get();
        check("first bound", () -> value.read());
        check("second bound", () -> value.write());
        check("conversion to second bound", () -> { Writable writable = value; });
    }

    public static void main(String[] args) {
        Cell<String> text = pollute(7), other = pollute(8);
        check("comparison", () -> sink = text.get() != null);
        check("instanceof", () -> sink = text.get() instanceof String);
        check("pattern", () -> sink = text.get() instanceof String s && s.isEmpty());
        check("explicit cast", () -> sink = (String) text.get());
        check("conditional", () -> sink = flag ? text.get() : other.get());
        check("switch expression", () -> sink = switch (args.length) { default -> text.get(); });
        check("concatenation", () -> sink = "" + text.get());
        check("generic field", () -> other.value = text.get());
        check("assigned value", () -> (other.value = text.get()).length());
        check("compound assignment", () -> other.value += "!");

        Supplier<String> lambda = () -> text.get(), reference = text::get;
        check("lambda result", () -> sink = lambda.get());
        check("reference result", () -> sink = reference.get());
        IntSupplier number = Main.<Integer>pollute(9L)::get;
        check("unboxed reference result", () -> sink = number.getAsInt());
        checkIntersection(pollute(new Readable() {}));
    }
}
