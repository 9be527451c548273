// Large arrays are returned to the system: these are 4 GB in all, with every page touched.
// RUN: %mincc %s -o %t
// RUN: %limit python3 %S/Inputs/peak_memory.py 150 %t | FileCheck %s
public class LargeArrays {
  static byte[] latest;

  public static void main(String[] args) {
    long sum = 0;
    for (int iteration = 0; iteration < 200; iteration++) {
      latest = new byte[20 << 20];
      for (int i = 0; i < latest.length; i += 4096)
        sum += ++latest[i];
    }
    // CHECK: 1024000
    System.out.println(sum);
  }
}
