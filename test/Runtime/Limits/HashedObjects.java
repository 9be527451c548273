// The table of identity hashes counts as heap, so running out of address space stays catchable.
// RUN: %mincc %s -o %t && %limit prlimit --as=150000000 %t | FileCheck %s
public class HashedObjects {
  static class Link { Link next; }

  public static void main(String[] args) {
    int errorCount = 0, hashes = 0;
    for (int i = 0; i < 3; i++)
      try {
        for (Link first = null;;) {
          Link link = new Link();
          link.next = first;
          first = link;
          hashes |= link.hashCode();
        }
      } catch (OutOfMemoryError e) {
        errorCount++;
      }
    System.out.println(errorCount + " " + (hashes > 0)); // CHECK: 3 true
  }
}
