// A class's method overrides a default method, and a subinterface's default overrides its parent's.
// RUN: %run-configurations %s
class Main {
    interface Named {
        String PREFIX = "the ";
        default String name() { return decorate("named"); }
        private String decorate(String text) { return PREFIX + text + suffix(); }
        private static String suffix() { return "."; }
        static Named anonymous() { return new Named() {}; }
    }

    interface Titled extends Named {
        default String name() { return "titled " + Named.super.name(); }
    }

    interface Left extends Named {}
    interface Other { default String name() { return "other"; } }
    interface Blank extends Named { String name(); }
    static class Base { public String name() { return "base"; } }
    static class Early implements Named {}

    static class Diamond implements Left, Titled {}
    static class Later extends Early implements Titled {}
    static class Inherited extends Base implements Titled, Other {}
    static class Chosen implements Left, Other {
        public String name() { return Left.super.name() + Other.super.name(); }
    }
    static class Upward extends Diamond { public String name() { return super.name() + "!"; } }

    interface Source { Object get(); }
    interface TextSource { CharSequence get(); }
    interface Both extends Source, TextSource {}

    public static void main(String[] args) {
        Blank blank = () -> "lambda";
        Named[] all = {Named.anonymous(), new Diamond(), new Early(), new Later(), new Inherited(),
                       new Chosen(), new Upward(), blank};
        for (Named named : all)
            System.out.println(named.name() + " " + (named instanceof Other) + named.equals(blank));
        Both both = () -> "text";
        System.out.println(both.get().length() + " " + ((Source) both).get());
    }
}
