// A loop guard loads a field of a conditional path only from an object that has it. In `accrue`, the
// guard hoists the cast, which resolves the dispatch and leaves its other branch dead.
// RUN: %run-configurations %s
// RUN: %mincc -emit-llvm %s -o - | FileCheck %s --check-prefix=IR
public class SpeculatedFields {
  abstract static class Account {
    abstract int getRate();
  }

  static class Flat extends Account {
    int rate = 0x1234, bonus = 0x5678;

    int getRate() { return rate; }
  }

  static class Tiered extends Account {
    int[] tiers;

    Tiered(int count) { tiers = new int[count]; }

    int getRate() { return tiers[0]; }
  }

  static int accrue(Account account, int[] deposits) {
    int total = 0;
    for (int i = 0; i < deposits.length; i++) {
      total += account.getRate();
      total = (total * 17 + deposits[i]) % 10007 ^ total >> 2;
      if (deposits[i] > 0)
        total += ((Flat)account).bonus;
    }
    return total;
  }

  // The optimiser forwards the integers of a new Flat to the dead path's load of `tiers`.
  static int accrueNew(int[] deposits) {
    Flat flat = new Flat();
    flat.rate += deposits.length;
    return accrue(flat, deposits);
  }

  // The first element of a long[] lies where that of an int[][] would.
  static long sumFirst(Object table, int[] deposits) {
    long total = 0;
    for (int i = 0; i < deposits.length; i++) {
      if (table instanceof int[][] rows)
        total += rows[0][0];
      total = total * 3 + deposits[i];
      if (deposits[i] > 0)
        total += ((long[])table)[0];
    }
    return total;
  }

  // A load on a conditional path is still hoisted, after a test of its object's class.
  // IR: load i32, {{.*}}!invariant.load
  static int sumIfOdd(Tiered account, int[] deposits) {
    int total = 0;
    for (int i = 0; i < deposits.length; i++)
      if (deposits[i] % 2 != 0)
        total += account.tiers[i % 2] + account.tiers[0];
    return total;
  }

  public static void main(String[] args) {
    int[] deposits = new int[30 + args.length];
    deposits[args.length] = -3;
    Account[] accounts = {new Flat(), new Tiered(2 + args.length), new Flat()};
    for (int i = args.length; i < accounts.length; i++)
      System.out.println(accrue(accounts[i], deposits) + " " + accrueNew(deposits));
    Object[] tables = {new long[] {0x1234}, new int[][] {{7}}, "text", null};
    for (int i = args.length; i < tables.length; i++)
      System.out.println(sumFirst(tables[i], deposits));
    Tiered[] tiered = {null, new Tiered(2)};
    for (int i = args.length; i < tiered.length; i++)
      System.out.println(sumIfOdd(tiered[i], new int[20 + args.length]));
  }
}
