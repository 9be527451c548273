// A text block loses its common indentation and trailing spaces before its escapes are read.
// RUN: %run-configurations %s
class Main {
    static void show(String text) { System.out.println(text.replace(" ", "_") + "|"); }

    public static void main(String[] args) {
        show("""
            first
              second

            """);
        show("""
              the closing quotes set the margin
            """);
        show("""
            joined \
            line, kept\s
            "quotes" and \""" and \ttab\nbreak \101 é 😀""");
        show("""
            """);
        System.out.println("""
            same""" == "sa" + "me");
    }
}
