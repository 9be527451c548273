// Allocates 10 GB while 10 MB stays alive, scattered among the garbage, in under 64 MB.
// RUN: %mincc %s -o %t
// RUN: %limit python3 %S/Inputs/peak_memory.py 64 %t | FileCheck %s
public class SmallFootprint {
  long a, b, c;

  static Object[] garbage = new Object[5];

  public static void main(String[] args) {
    SmallFootprint[] live = new SmallFootprint[250000]; // 8 bytes each, and 32 for the object.
    int random = 1;
    for (int i = 0; i < 10000000; i++) {
      random = random * 1103515245 + 12345;
      live[(random >>> 8) % live.length] = new SmallFootprint();
      for (int j = 0; j < 5; j++)
        garbage[j] = new long[23];
    }
    // CHECK: true
    System.out.println(live[0] != null);
  }
}
