// A variable in scope retains its object during System.gc, although it has no later use.
// RUN: %run-configurations %s
import java.lang.ref.WeakReference;
import java.util.WeakHashMap;

public class VariablesInScope {
  public static void main(String[] arguments) {
    StringBuilder strong = new StringBuilder("referent");
    var weak = new WeakReference<>(strong);
    var map = new WeakHashMap<Object, String>();
    Object key = new Object();
    map.put(key, "value");
    System.gc();
    System.out.println(weak.get() + " " + map.size());
    strong = null;
    Runtime.getRuntime().gc();
    System.out.println(weak.get() + " " + map.size());
  }
}
