// Resources close in reverse order, and a failure to close is suppressed by an earlier one.
// RUN: %run-configurations %s
class Main {
    record Resource(String name) implements AutoCloseable {
        Resource {
            if (name.equals("unopenable")) throw new IllegalStateException("open " + name);
            System.out.print("+" + name + " ");
        }
        public void close() {
            System.out.print("-" + name + " ");
            if (name.startsWith("bad")) throw new IllegalStateException("close " + name);
        }
    }

    static String use(String first, String second, boolean fails) {
        try (Resource a = new Resource(first); Resource none = null; var b = new Resource(second)) {
            if (fails) throw new IllegalArgumentException("body");
            return a.name() + b.name();
        } catch (RuntimeException e) {
            String text = e.getMessage();
            for (Throwable other : e.getSuppressed()) text += ", " + other.getMessage();
            return text;
        } finally {
            System.out.print("finally ");
        }
    }

    public static void main(String[] args) throws Exception {
        System.out.println(use("a", "b", false));
        System.out.println(use("a", "b", true));
        System.out.println(use("bad1", "bad2", false));
        System.out.println(use("bad1", "bad2", true));
        System.out.println(use("bad1", "unopenable", false));
        Resource existing = new Resource("existing");
        for (int i = 0; i < 2; i++)
            try (existing; AutoCloseable _ = () -> System.out.print("lambda ")) {
                if (i == 0) continue;
                break;
            }
        System.out.println();
    }
}
