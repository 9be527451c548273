// An overload of a generator may be overridden in terms of another.
// RUN: %run-configurations %s

import java.security.SecureRandom;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;

public class RandomOverrides {
  public static void main(String[] arguments) {
    Random random = new Random(5) {
      public long nextLong(long origin, long bound) { return origin + nextLong(bound - origin); }
      public double nextDouble(double origin, double bound) { return nextDouble(bound); }
      public int nextInt(int origin, int bound) { return -1; }
      public IntStream ints(long count) { return ints().limit(count); }
    };
    System.out.println(random.nextLong(10, 20) + " " + random.nextDouble(1, 2));
    System.out.println(random.ints(3, 1, 7).sum() + " " + random.ints(2).sum());
    Random secure = new SecureRandom() {
      public void nextBytes(byte[] bytes) { Arrays.fill(bytes, (byte)0x12); }
    };
    System.out.println(secure.nextInt() + " " + secure.nextInt(1000));
  }
}
