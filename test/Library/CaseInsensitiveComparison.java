// Case-insensitive comparison of surrogate pairs, which must not rescan the preceding text.
// RUN: %run-configurations %s
public class CaseInsensitiveComparison {
  public static void main(String[] args) {
    String lowerCase = "a".repeat(1_000_000) + "\uD801\uDC28".repeat(1_000_000);
    String upperCase = "A".repeat(1_000_000) + "\uD801\uDC00".repeat(1_000_000);
    System.out.println(lowerCase.equalsIgnoreCase(upperCase)); // CHECK: true
    System.out.println(
        (lowerCase + "c").compareToIgnoreCase(upperCase + "A")); // CHECK-NEXT: {{^}}2{{$}}

    // Against a Latin-1 string, only the high surrogate of a pair is compared.
    System.out.println("\uD801\uDC00".compareToIgnoreCase("A"));       // CHECK-NEXT: {{^}}55200
    System.out.println("A\u0100".compareToIgnoreCase("\uD801\uDC00")); // CHECK-NEXT: -66503
  }
}
