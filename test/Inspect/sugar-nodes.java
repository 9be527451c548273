// --dump=ast shows the constructs as written, even when the program is desugared for --show-library.
// RUN: %mincc --dump=ast %s | FileCheck %s
// RUN: %mincc --dump=ast --show-library %s | FileCheck %s
class Main {
  enum Side { LEFT, RIGHT }
  record Pair(Object first, int second) {}

  static void lock(Object lock) { synchronized (lock) { return; } }
  // CHECK:      Synchronized
  // CHECK-NEXT:   Load : Object
  // CHECK-NEXT:     Variable lock : Object
  // CHECK-NEXT:   body: Block
  // CHECK-NEXT:     Return

  static void verify() { assert false : "failed"; }
  // CHECK:      Assert
  // CHECK-NEXT:   Constant false : boolean
  // CHECK-NEXT:   message: String "failed" : String

  static void iterate(int[] values) { for (long value : values) continue; }
  // CHECK:      ForEach value : long
  // CHECK-NEXT:   in: Load : int[]
  // CHECK-NEXT:     Variable values : int[]
  // CHECK-NEXT:   body: Continue

  static boolean match(Object value) { return value instanceof Pair(String text, _); }
  // CHECK:      InstanceOf : boolean
  // CHECK-NEXT:   Load : Object
  // CHECK-NEXT:     Variable value : Object
  // CHECK-NEXT:   RecordPattern : Pair
  // CHECK-NEXT:     TypePattern text : String
  // CHECK-NEXT:     TypePattern _ : int

  static void selectString(String name) { switch (name) { case "a", "b": break; default: } }
  // CHECK:      Switch
  // CHECK-NEXT:   Load : String
  // CHECK-NEXT:     Variable name : String
  // CHECK-NEXT:   Case
  // CHECK-NEXT:     String "a" : String
  // CHECK-NEXT:     String "b" : String
  // CHECK-NEXT:     Break
  // CHECK-NEXT:   Default

  static int selectEnum(Side side) { return switch (side) { case LEFT -> 1; case Side s when true -> 2; }; }
  // CHECK:      Switch : int
  // CHECK-NEXT:   Load : Side
  // CHECK-NEXT:     Variable side : Side
  // CHECK-NEXT:   Case
  // CHECK-NEXT:     Load : Side
  // CHECK-NEXT:       Variable Side.LEFT : Side
  // CHECK-NEXT:     rule: Yield
  // CHECK-NEXT:       Constant 1 : int
  // CHECK-NEXT:   Case
  // CHECK-NEXT:     TypePattern s : Side
  // CHECK-NEXT:     when: Constant true : boolean
  // CHECK-NEXT:     rule: Yield

  static void close(AutoCloseable first) throws Exception { try (first; var second = first) {} }
  // CHECK:      TryWithResources
  // CHECK-NEXT:   resource: Load : AutoCloseable
  // CHECK-NEXT:     Variable first : AutoCloseable
  // CHECK-NEXT:   resource: Declare second : AutoCloseable
  // CHECK-NEXT:     Load : AutoCloseable
  // CHECK-NEXT:       Variable first : AutoCloseable
  // CHECK-NEXT:   body: Block

  static String concatenate(int count) { return "n" + count + '!'; }
  // CHECK:      Concat : String
  // CHECK-NEXT:   Concat : String
  // CHECK-NEXT:     String "n" : String
  // CHECK-NEXT:     Load : int
  // CHECK-NEXT:       Variable count : int
  // CHECK-NEXT:   Constant '!' : char

  public static void main(String[] args) throws Exception {
    lock(args);
    verify();
    iterate(new int[0]);
    match(args);
    selectString(concatenate(selectEnum(Side.LEFT)));
    close(null);
  }
}
