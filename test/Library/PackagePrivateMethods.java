// A program's method does not override a package-private library method of the same signature.
// RUN: %run-configurations %s
import java.util.*;
import java.util.function.Predicate;

public class PackagePrivateMethods {
  static class Numbers extends ArrayList<Integer> {
    int removeMatches(Predicate<? super Integer> filter) { return -1; }
  }

  public static void main(String[] args) {
    Numbers numbers = new Numbers();
    numbers.addAll(List.of(1, 2, 3, 4, 5));
    numbers.removeAll(List.of(2));
    numbers.retainAll(List.of(1, 3, 4));
    numbers.removeIf(n -> n == 4);
    System.out.println(numbers + " " + numbers.removeMatches(null)); // CHECK: [1, 3] -1
  }
}
