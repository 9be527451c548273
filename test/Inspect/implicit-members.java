// Implicit members are marked, and synthetic methods for the library are omitted.
// RUN: %mincc --dump=symbols %s | FileCheck --check-prefix=SYMBOLS --implicit-check-not='$values' %s
// RUN: %mincc --dump=ast %s | FileCheck --check-prefix=TREE --implicit-check-not='$values' %s
// RUN: %mincc --dump=layouts %s | FileCheck --check-prefix=FRAMES %s

// SYMBOLS: valueOf static method (String): Side implicit
enum Side { LEFT }

// SYMBOLS: Pair constructor (int, Side) implicit
// TREE:      Constructor Pair.Pair (int, Side)
// TREE-NEXT: Parameter count : int
// TREE-NEXT: Parameter side : Side
record Pair(int count, Side side) {}

class Main {
  // SYMBOLS: make static method (): Pair [[@LINE+4]]:15
  // FRAMES:      frame of Main.make()
  // FRAMES:      +8 8 return address
  // FRAMES-NEXT: 0 8 dynamic link
  static Pair make() { return new Pair(1, Side.LEFT); }

  public static void main(String[] args) { make(); }
}
