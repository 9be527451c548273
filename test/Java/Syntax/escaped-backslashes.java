// A backslash that a Unicode escape produced pairs with the next one, as any other does.
// RUN: %run-configurations %s
class EscapedBackslashes {
  public static void main(String[] args) {
    System.out.println("<\u005c\\t>");
    System.out.println("<\u005c\u005c\u0041>");
    System.out.println("<\u005c\\u0042>");
    System.out.println("<\u005c\\\u0043>");
  }
}
