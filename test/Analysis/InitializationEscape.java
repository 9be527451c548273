// An instance method checks that its class's initialisation has not failed only if that
// initialisation may create an instance or initialise a subclass.
// RUN: %mincc -O0 -emit-llvm %s -o - | FileCheck %s
public class InitializationEscape {
  public static void main(String[] args) {
    try {
      System.out.println(new Contained().read());
      System.out.println(new CreatesInstance().read());
      System.out.println(new InitializesSubclass().read());
    } catch (Error e) {
      System.out.println(e);
    }
  }
}

class Contained {
  static int value = Integer.parseInt("1");
  // CHECK-LABEL: define {{.*}}@Contained.read
  // CHECK-NOT:   @usable.
  // CHECK:       {{^[}]}}
  final int read() { return value; }
}

class CreatesInstance {
  static Object instance = create();
  static int value = Integer.parseInt("2");
  static Object create() { return new CreatesInstance(); }
  // CHECK-LABEL: define {{.*}}@CreatesInstance.read
  // CHECK-NOT:   {{^[}]}}
  // CHECK:       load i8, ptr @usable.CreatesInstance
  final int read() { return value; }
}

class InitializesSubclass {
  static int value = Subclass.other;
  // CHECK-LABEL: define {{.*}}@InitializesSubclass.read
  // CHECK-NOT:   {{^[}]}}
  // CHECK:       load i8, ptr @usable.InitializesSubclass
  final int read() { return value; }
}

class Subclass extends InitializesSubclass {
  static int other = 3;
}
