import java.util.function.IntUnaryOperator;

class Classes {
    static int made;
    static final double HALF = 0.5;
    String name = "Rex", nickname;

    class Inner {
        int measure() { return name.length(); }
    }
    static int count() {
        return ++made;
    }
    public static void main(String[] args) {
        String text = "héllo";
        long[][] grid = {{1, 2}, {3}};
        int base = count();
        IntUnaryOperator add = x -> {
            return x + base;
        };
        System.out.println(text + add.applyAsInt(new Classes().new Inner().measure()));
        for (int i = 0; i < 1; i++)
            made += i;
        try { grid[1][1] = 0; }
        catch (ArithmeticException e) { made = -1; }
        catch (RuntimeException e) {
            e.printStackTrace();
        }
    }
}
// RUN: %debug-each-target

// GDB: break count
// GDB: run
// GDB: print made
// CHECK: = 0
// GDB: up
// CHECK: Classes::main (args={{.*}}Classes.java:17
// GDB: print text
// CHECK: = u"héllo"
// GDB: print grid[0]
// CHECK-NEXT: {1, 2}
// GDB: print grid[1][0]
// CHECK-NEXT: = 3

// GDB: break Inner::measure
// GDB: continue
// GDB: print *outer
// CHECK: = {<Object> = {vtable = {{.*}}}, name = u"Rex", nickname = <not associated>, static made = 1, static HALF = 0.5}

// `step` steps over the library.
// GDB: step
// GDB: step
// CHECK: applyAsInt (this={{.*}}, x=3) at {{.*}}Classes.java:19
// GDB: print base
// CHECK: = 1

// GDB: break 27
// GDB: continue
// GDB: whatis e
// CHECK: type = RuntimeException *
// GDB: info locals
// CHECK-NOT: {{^}}i =
// CHECK: base = 1
// CHECK-NOT: {{^}}i =
// GDB: continue
// CHECK: at Classes.main(Classes.java:24)
