// An identity hash depends neither on addresses nor on when collections run, and never changes.
// RUN: %run-configurations %s
// RUN: %mincc %s -o %t && %limit %t > %t.first && %limit %t | cmp - %t.first
// RUN: env MINCC_GC_STRESS=500 %limit %t | cmp - %t.first
public class IdentityHashes {
  static Object latest;

  public static void main(String[] args) {
    Object[] kept = new Object[2000];
    int[] hashes = new int[kept.length];
    int checksum = System.identityHashCode("a literal") + new Object().hashCode();
    for (int i = 0; i < kept.length; i++) {
      kept[i] = new long[i % 100 == 0 ? 5000 : i % 20];
      hashes[i] = kept[i].hashCode();
      for (int j = 0; j < 20; j++) {
        latest = new long[j * 4];
        checksum = checksum * 31 + latest.hashCode();
      }
      checksum = checksum * 31 + hashes[i];
    }
    System.gc();
    int changed = 0;
    boolean[] isUsed = new boolean[64];
    for (int i = 0; i < kept.length; i++) {
      changed += kept[i].hashCode() == hashes[i] ? 0 : 1;
      isUsed[hashes[i] % isUsed.length] = true;
    }
    int unused = 0;
    for (boolean used : isUsed)
      unused += used ? 0 : 1;
    // CHECK: 0 changed, 0 buckets unused
    System.out.println(changed + " changed, " + unused + " buckets unused");
    System.out.println(checksum);
  }
}
