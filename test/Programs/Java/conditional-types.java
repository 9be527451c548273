// Conditional and switch expressions take their type from their arms or from their target type.
// RUN: %run-configurations %s
import java.util.List;

class Main {
    static String kind(char c) { return "char"; }
    static String kind(long n) { return "long"; }
    static String kind(Object o) { return o.getClass().getSimpleName(); }

    public static void main(String[] args) {
        int n = args.length;
        boolean yes = n == 0;
        Object promoted = yes ? 1 : yes ? 2.0 : null;
        Object kept = switch (n) { case 0 -> 1; default -> 2.0; };
        byte narrowed = switch (n) { case 0 -> 1; default -> 2; };
        long unboxed = yes ? List.of(7).get(0) : null;
        System.out.println(promoted + " " + kept + " " + narrowed + " " + unboxed);
        System.out.println(kind(yes ? 'a' : 0) + " " + kind(switch (n) { case 0 -> 'a'; default -> 0; }));
        System.out.println(kind(yes ? 'a' : null) + " " + kind(yes ? (Object) 1 : 2.0));
        try {
            int lost = yes ? null : 1;
        } catch (NullPointerException e) {
            System.out.println("null cannot be unboxed");
        }
        int set;
        if (switch (n) { case 0 -> (set = 3) > 0; default -> { yield false; } })
            System.out.println(set);
    }
}
