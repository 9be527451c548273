// A lambda that is checked speculatively during overload resolution, and a constant that is
// evaluated early, are each listed once, at the level of their declaration.
// RUN: %mincc --dump=symbols %s | FileCheck %s
import java.util.function.*;

class Base { int size; }
class Twice<T> extends Base {
    int size;
    static void take(ToIntFunction<String> f) {}
    static void take(Function<String, String> f) {}
    record Pair(int left) { Pair { } }
    void run(Object o) {
        take((String text) -> { int n = text.length(); return n; });
        if (o instanceof Integer boxed && boxed > 0) { }
    }
}
// CHECK:      1 Twice class extends Base
// CHECK-NEXT: 2 Twice constructor
// CHECK-NEXT: 2 T type parameter extends Object
// CHECK-NEXT: 2 size field int 8:9 Base.size at 6:18
// CHECK:      3 left field int
// CHECK:      4 left parameter int
// CHECK:      3 o parameter Object
// CHECK-NEXT: 4 text parameter String
// CHECK-NEXT: 4 n variable int
// CHECK-NEXT: 3 boxed variable Integer
// CHECK-EMPTY:
