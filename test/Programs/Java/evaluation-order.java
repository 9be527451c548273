// Operands are evaluated left to right, before the run-time checks of their operation (JLS 15.7).
// RUN: %run-configurations %s
class Main {
    int field;
    static int shared;

    static <T> T trace(String label, T value) { System.out.print(label + " "); return value; }
    static int count(int n) { System.out.print(n + " "); return n; }
    void take(int a, int b) {}
    static void quiet() {}

    static void printOutcome(Runnable action) {
        try { action.run(); System.out.println("done"); }
        catch (RuntimeException e) { System.out.println(e.getClass().getSimpleName()); }
    }

    public static void main(String[] args) {
        int i = 1;
        System.out.println(i + (i = 5) * i++ + i-- + " " + i);
        i = i++;
        int[] row = {0, 1, 2}, old = row;
        row[i = 0] = i = 2;
        row[(row = new int[] {7, 8, 9})[0] - 6] = 4;
        System.out.println(i + " " + old[0] + " " + old[1] + " " + row[1]);

        Main none = null;
        int[] absent = null;
        printOutcome(() -> trace("receiver", none).take(count(1), count(2)));
        printOutcome(() -> trace("object", none).field = count(1));
        printOutcome(() -> trace("object", none).field += count(1));
        printOutcome(() -> trace("array", absent)[count(1)] = count(2));
        printOutcome(() -> trace("array", old)[count(5)] = count(2));
        printOutcome(() -> trace("array", old)[count(5)] += count(2));
        printOutcome(() -> count(count(1) / count(0) + count(2)));
        printOutcome(() -> trace("new", new int[count(1)][count(-1)][count(2)]));
        printOutcome(() -> trace("static", none).quiet());
        printOutcome(() -> trace("static", none).shared += count(3));
        printOutcome(() -> trace("logic",
                count(1) > 1 && count(2) > 1 || count(3) > 1 | count(4) > 1));

        StringBuilder builder = new StringBuilder("a");
        System.out.println(builder.length() + ":" + builder.append("b").length() + ":" + shared);
    }
}
