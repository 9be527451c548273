"""Prints a Java program in which two threads race to initialise each of N classes."""

import sys

count = int(sys.argv[1])
print("""public class Racing {
  static final int[] runCounts = new int[%d];
  static volatile int firstPosition, secondPosition;
  static int initialize(int index) { return ++runCounts[index] + index; }""" % count)
for index in range(count):
    print(f"  static class C{index} {{ static int value = initialize({index}); }}")
print("  static int read(int index) {\n    return switch (index) {")
for index in range(count):
    print(f"      case {index} -> C{index}.value;")
print("""      default -> 0;
    };
  }
  static int countForbidden(boolean isFirst) {
    int forbiddenCount = 0;
    for (int index = 0; index < runCounts.length; index++) {
      if (isFirst) firstPosition = index + 1; else secondPosition = index + 1;
      for (int spinCount = 0; (isFirst ? secondPosition : firstPosition) <= index; spinCount++)
        if (spinCount > 2000) Thread.yield();
      if (read(index) != index + 1 || runCounts[index] != 1) forbiddenCount++;
    }
    return forbiddenCount;
  }
  public static void main(String[] arguments) throws InterruptedException {
    int[] other = new int[1];
    Thread second = new Thread(() -> other[0] = countForbidden(false));
    second.start();
    int own = countForbidden(true);
    second.join();
    System.out.println((own + other[0]) + " forbidden in " + runCounts.length);
  }
}
// CHECK: {{^}}0 forbidden in""")
