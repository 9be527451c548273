// An ill-typed expression keeps its operands. The error type propagates up the tree, and only the
// innermost error is diagnosed.
// RUN: not %mincc --dump=ast %s 2> %t.errors | FileCheck --strict-whitespace %s
// RUN: grep -c error: %t.errors | grep -x 4
class Main {
  void assign(int a, int b) {
    a = true + 1 + 2 + b;
    // CHECK:      7:5           Error = : <error>
    // CHECK-NEXT: 7:5             Variable a : int
    // CHECK-NEXT: 7:9             Error + : <error>
    // CHECK-NEXT: 7:9               Error + : <error>
    // CHECK-NEXT: 7:9                 Error + : <error>
    // CHECK-NEXT: 7:9                   Constant true : boolean
    // CHECK-NEXT: 7:16                  Constant 1 : int
    // CHECK-NEXT: 7:20                Constant 2 : int
    // CHECK-NEXT: 7:24              Load : int
    // CHECK-NEXT: 7:24                Variable b : int

    int c = -true;
    // CHECK:      Declare c : int
    // CHECK-NEXT:   Error - : <error>
    // CHECK-NEXT:     Constant true : boolean

    missing(7);
    // CHECK:      Error missing : <error>
    // CHECK-NEXT:   Constant 7 : int

    if (8) {}
    // CHECK:      If
    // CHECK-NEXT:   Error : <error>
    // CHECK-NEXT:     Constant 8 : int
  }
}
