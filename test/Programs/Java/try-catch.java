// A handler sees the latest values of locals, and catches implicit and undeclared exceptions.
// RUN: %run-configurations %s
class Main {
    static long sumUntilThrow(int[] row) {
        long sum = 0; double half = 0;
        try { for (int i = 0; ; i++) { sum += row[i]; half += 0.5; } }
        catch (ArrayIndexOutOfBoundsException | NullPointerException e) { sum += half * 200; }
        return sum;
    }

    static <E extends Throwable> void throwUnchecked(Throwable t) throws E { throw (E) t; }
    static int recurse(int n) { return recurse(n + 1) + 1; }

    public static void main(String[] args) {
        System.out.println(sumUntilThrow(new int[] {1, 2, 3}) + " " + sumUntilThrow(null));
        try { throw null; } catch (NullPointerException e) { System.out.println("null thrown"); }
        try { throwUnchecked(new java.io.IOException("undeclared")); }
        catch (Exception e) { System.out.println(e); }
        try { recurse(0); } catch (StackOverflowError e) { System.out.println("stack overflow"); }
    }
}
