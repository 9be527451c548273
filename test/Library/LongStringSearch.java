// Searches and comparisons process blocks of characters, so this tests a mismatch at every index.
// RUN: %run-configurations %s
public class LongStringSearch {
  public static void main(String[] args) {
    int failureCount = 0;
    for (int length : new int[] {1, 7, 8, 9, 511, 512, 513, 1100}) {
      String uniform = "a".repeat(length);
      for (int index = 0; index < length; index++) {
        String modified = uniform.substring(0, index) + '\u0161' + uniform.substring(index + 1);
        String excerpt = modified.substring(Math.max(index - 2, 0), Math.min(index + 10, length));
        if (modified.compareTo(uniform) != 0x100 || modified.equals(uniform) ||
            modified.indexOf('\u0161') != index ||
            modified.indexOf(excerpt) != Math.max(index - 2, 0) || uniform.contains(excerpt) ||
            modified.compareTo(modified + "b") != -1)
          failureCount++;
      }
    }
    System.out.println(failureCount + " failures"); // CHECK: {{^}}0 failures
  }
}
