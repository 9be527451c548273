import java.util.function.IntSupplier;

class Counter {
    private int count;
    static long made;
    String label = "tick";

    int next(int step) {
        int count = this.count + step;
        return count;
    }
    int next() { return next(1); }

    public static void main(String[] args) {
        double a; int b = 1;
        a = b;
        int c = (int) a;
        IntSupplier later = () -> b + c;
        made = new Counter().next() + later.getAsInt();
    }
}
