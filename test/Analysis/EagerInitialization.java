// A class is initialised at start-up only if no program can observe that. Only a lazy class has a
// state flag, so each class below that is named in a CHECK line fails one condition.
// RUN: %mincc -O0 -emit-llvm %s -o - | grep '^@usable\.Case' | FileCheck %s \
// RUN:   --implicit-check-not=@usable
public class EagerInitialization {
  public static void main(String[] args) {
    System.out.println(CaseTable.value + CaseEnum.FIRST.ordinal() + CaseLoop.value +
                       CaseThrow.value + CaseDivision.value + CaseIndex.value +
                       CaseOtherClass.value + CaseLargeArray.value + CaseRecursion.value +
                       CaseLazySuperclass.inherited());
  }
}

class CaseTable {
  static int[] table = {1, 2, 3};
  static int value = halve(8);
  static int halve(int number) { return number / 2; }
}

enum CaseEnum { FIRST, SECOND }

// CHECK-DAG: @usable.CaseLoop =
class CaseLoop {
  static int value;
  static {
    while (value < 3)
      value++;
  }
}

// CHECK-DAG: @usable.CaseThrow =
class CaseThrow {
  static int value;
  static {
    if (value != 0)
      throw null;
  }
}

// CHECK-DAG: @usable.CaseDivision =
class CaseDivision {
  static int divisor = 2, value = 8 / divisor;
}

// CHECK-DAG: @usable.CaseIndex =
class CaseIndex {
  static int[] table = {1, 2, 3};
  static int value = table[0];
}

// CHECK-DAG: @usable.CaseOtherClass =
class CaseOtherClass {
  static int value = CaseTable.value;
}

// CHECK-DAG: @usable.CaseLargeArray =
class CaseLargeArray {
  static int[] table = new int[4097];
  static int value;
}

// CHECK-DAG: @usable.CaseRecursion =
class CaseRecursion {
  static int value = sum(3);
  static int sum(int number) { return number == 0 ? 0 : number + sum(number - 1); }
}

// CHECK-DAG: @usable.CaseLazySuperclass =
class CaseLazySuperclass extends CaseLoop {
  static int inherited() { return value; }
}
