// An implicit conversion is a node of the typed tree.
// RUN: %mincc --dump=ast %s | FileCheck %s
class Widening { void run(double a, int b) { a = b; } }
// CHECK:      Assign
// CHECK-NEXT:   Variable a : double
// CHECK-NEXT:   Convert implicitly from int : double
// CHECK-NEXT:     Load : int
