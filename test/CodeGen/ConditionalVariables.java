// A variable that a loop updates conditionally is up to date when the loop throws. The field of an
// object that may be null or of another class is not written.
// RUN: %run-configurations %s
public class ConditionalVariables {
  static class Base { int count; }
  static class Derived extends Base { long extra; }

  static int positives;

  static void count(int[] values, int n) {
    for (int i = 0; i < n; i++)
      if (values[i] > 0)
        positives++;
  }

  static void countIn(Base counter, Base other, int[] values) {
    for (int value : values) {
      if (value < 0)
        counter.count++;
      if (counter instanceof Derived derived)
        derived.extra++;
      other.count++;
    }
  }

  public static void main(String[] args) {
    int[] values = new int[50 + args.length];
    for (int i = 0; i < values.length; i++)
      values[i] = i % 3;
    try {
      for (int n = 50; n < 52 + args.length; n++)
        count(values, n);
    } catch (ArrayIndexOutOfBoundsException e) {
      System.out.println(positives); // CHECK: 66
    }

    Base[] counters = {null, new Derived(), new Base(), new Base()};
    for (int i = 0; i < 3 + args.length; i++) {
      countIn(counters[i], counters[3], values);
      values[7] = -1;
    }
    System.out.println(((Derived)counters[1]).extra + " " + counters[2].count + " " +
                       counters[3].count); // CHECK-NEXT: 50 1 150
  }
}
