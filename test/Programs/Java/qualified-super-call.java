// `outer.super()` supplies the enclosing instance of a local superclass.
// RUN: %run-configurations %s
class Main {
    final String name;

    Main(String name) { this.name = name; }

    void describe(Main other, String suffix) {
        class Label {
            String getText() { return name + suffix; }
        }
        class OtherLabel extends Label {
            OtherLabel() { other.super(); }
            String getOwnText() { return name; }
        }
        System.out.println(new OtherLabel().getText() + " " + new OtherLabel().getOwnText());
    }

    public static void main(String[] args) { new Main("first").describe(new Main("second"), "!"); }
}
