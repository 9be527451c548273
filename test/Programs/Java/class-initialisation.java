// A class is initialised at its first active use, after its superclass (JLS 12.4).
// RUN: %run-configurations %s
class Main {
    static int log(String text) { System.out.println(text); return 1; }

    interface Plain { int A = log("Plain"); }
    interface First { int B = log("First"); default void first() {} }
    interface Second { int C = log("Second"); default void second() {} }
    interface Third extends Second { int D = log("Third"); default void third() {} }
    static class Base { static int inherited = log("Base"); }
    static class Derived extends Base implements Plain, First, Third { static { log("Derived"); } }

    static class CycleA { static int value = CycleB.value + 1; }
    static class CycleB { static int value = CycleA.value + 10; }

    static class Singleton {
        static final Singleton INSTANCE = new Singleton();
        static int kept, reset = 0;
        Singleton() { kept++; reset++; }
    }

    static class Stored { static int value; static { log("Stored"); } }
    static class Called { static void run(int n) {} static { log("Called"); } }
    static class Made { Made(int n) {} static { log("Made"); } }
    static class Broken { static int value = 1 / (log("Broken") - 1); }

    static { log("Main"); }

    public static void main(String[] args) {
        Object passive = new Derived[1];
        log("passive " + (passive instanceof Derived) + " " + Derived.class.getSimpleName());
        log("inherited " + Derived.inherited);
        new Derived();
        log("constant of interface " + Derived.A);
        log(CycleA.value + " " + CycleB.value + " " + Singleton.kept + " " + Singleton.reset);
        Stored.value = log("value");
        Called.run(log("argument"));
        new Made(log("argument"));
        for (int i = 0; i < 2; i++) {
            try { log("" + Broken.value); }
            catch (ExceptionInInitializerError e) { log("failed: " + e.getCause()); }
            catch (NoClassDefFoundError e) { log("unusable"); }
        }
    }
}
