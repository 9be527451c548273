// A guard is any expression, and a name at its end does not start a lambda.
// RUN: %run-configurations %s
class AssignmentInGuard {
  public static void main(String[] args) {
    boolean[] matched = {false};
    boolean enabled = true;
    Object value = "text";
    switch (value) {
      case String text when matched[0] = enabled -> System.out.println(text + " " + matched[0]);
      default -> System.out.println("other");
    }
  }
}
