// A loop guard does not access a subclass's field speculatively, even where LLVM has replaced the
// type test by another condition.
// RUN: %run-configurations %s
public class DowncastFields {
  static class Holder {
    int[] data = {1, 2, 3};
    long wide, wider;
    int count;
  }

  static class Bits { long bits = 0x123456789L; }

  static Object[] objects = {new Holder(), new Bits()};
  static int total;
  static long other;

  static int sumAfterTest(Object o, boolean expected, int[] values) {
    if (o == null)
      return -2;
    if (expected) {
      total++;
      if (!(o instanceof Holder))
        return -1;
    } else {
      other *= 3;
      if (o instanceof Holder)
        return -3;
    }
    int sum = 0, i = 0;
    do {
      if (o instanceof Holder holder)
        sum += holder.data[1];
      sum += values[i];
    } while (++i < values.length);
    return sum;
  }

  static int sumAfterMerge(Object first, Object second, boolean takesFirst, int[] values) {
    if (!(first instanceof Holder) || second == null || second instanceof Holder)
      return -1;
    Object o;
    if (takesFirst) {
      o = first;
      total++;
    } else {
      o = second;
      other *= 3;
    }
    int sum = 0, i = 0;
    do {
      if (o instanceof Holder holder)
        sum += holder.data[1];
      sum += values[i];
    } while (++i < values.length);
    return sum;
  }

  static void countLarge(Object o, int[] values) {
    for (int i = 0; i < values.length; i++) {
      total += values[i];
      if (values[i] > 5 && o instanceof Holder holder)
        holder.count++;
    }
  }

  public static void main(String[] args) {
    int[] values = new int[100 + args.length];
    for (int i = 0; i < values.length; i++)
      values[i] = i * 7 % 13;
    for (Object o : objects)
      for (int k = 0; k < 2 + args.length; k++)
        System.out.print(sumAfterTest(o, values[k] > 3, values) + " ");
    for (Object first : objects)
      for (Object second : objects)
        for (int k = 0; k < 2 + args.length; k++)
          System.out.print(sumAfterMerge(first, second, values[k] > 3, values) + " ");
    System.out.println(other); // CHECK: -3 790 590 -1 -1 -1 590 790 -1 -1 -1 -1 0

    total = 0;
    countLarge("literal", values);
    countLarge(objects[0], values);
    System.out.println(total + " " + ((Holder)objects[0]).count); // CHECK-NEXT: 1180 53
  }
}
