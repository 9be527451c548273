// Statements before 'super(...)' run first, and may set the class's own fields.
// RUN: %run-configurations %s
import module java.base;

class Main {
    static class Base {
        Base(List<String> log) { log.add("base sees " + describe()); }
        String describe() { return "nothing"; }
    }

    class Derived extends Base {
        final int early;
        int late = 2;

        Derived(int n, List<String> log) {
            if (n < 0) throw new IllegalArgumentException("negative");
            Supplier<String> outer = () -> name + n;
            log.add(outer.get());
            early = n;
            super(log);
            log.add("then " + describe());
        }

        Derived(String text, List<String> log) {
            var n = Integer.parseInt(text);
            this(n, log);
        }

        @Override String describe() { return early + " and " + late; }
    }

    String name = "outer";

    public static void main(String[] args) {
        List<String> log = new ArrayList<>();
        for (String text : List.of("1", "-1")) {
            try { new Main().new Derived(text, log); }
            catch (IllegalArgumentException _) { log.add("refused"); }
        }
        System.out.println(log);
    }
}
