// Class.forName finds a local class and a class with `$` in its name. The literal of an enum that
// the library lacks needs none of its constants.
// RUN: %limit %mincc -O0 --run %s | FileCheck --match-full-lines %s
import java.util.EnumSet;

public class UnusualClasses {
  enum Level { LOW {}, HIGH }

  static void declareLocal() {
    class Local {}
  }

  public static void main(String[] args) throws Exception {
    // CHECK: class UnusualClasses$$Binder$Part
    System.out.println(Class.forName("UnusualClasses$$Binder$Part"));
    // CHECK-NEXT: class UnusualClasses$1Local
    System.out.println(Class.forName("UnusualClasses$1Local"));
    // CHECK-NEXT: static sealed enum UnusualClasses$Level
    System.out.println(Level.class.toGenericString());
    // CHECK-NEXT: true [LOW, HIGH]
    System.out.println(java.sql.JDBCType.class.isEnum() + " " + EnumSet.allOf(Level.class));
  }
}

class UnusualClasses$$Binder {
  static class Part {}
}
