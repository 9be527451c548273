// Differentiates a polynomial, with sealed types, records and patterns.
public class Derivative {
    sealed interface Expr {}
    record Constant(int value) implements Expr {}
    record X() implements Expr {}
    record Sum(Expr left, Expr right) implements Expr {}
    record Product(Expr left, Expr right) implements Expr {}

    static final Expr ZERO = new Constant(0);
    static final Expr ONE = new Constant(1);

    static Expr add(Expr a, Expr b) {
        return a.equals(ZERO) ? b : b.equals(ZERO) ? a : new Sum(a, b);
    }

    static Expr multiply(Expr a, Expr b) {
        if (a.equals(ZERO) || b.equals(ZERO)) {
            return ZERO;
        }
        return a.equals(ONE) ? b : b.equals(ONE) ? a : new Product(a, b);
    }

    static Expr derive(Expr e) {
        return switch (e) {
            case Constant _ -> ZERO;
            case X _ -> ONE;
            case Sum(var a, var b) -> add(derive(a), derive(b));
            case Product(var a, var b) -> add(multiply(derive(a), b), multiply(a, derive(b)));
        };
    }

    static String show(Expr e) {
        return switch (e) {
            case Constant(int value) -> Integer.toString(value);
            case X _ -> "x";
            case Sum(var a, var b) -> "(" + show(a) + " + " + show(b) + ")";
            case Product(var a, var b) -> show(a) + "*" + show(b);
        };
    }

    public static void main(String[] args) {
        Expr x = new X();
        Expr e = add(multiply(x, x), multiply(new Constant(3), x));
        for (; !e.equals(ZERO); e = derive(e)) {
            System.out.println(show(e));
        }
    }
}
