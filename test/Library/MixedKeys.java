// Keys of different classes with one hash code are different keys.
// RUN: %mincc --run %s | FileCheck %s
import java.util.*;

public class MixedKeys {
  public static void main(String[] args) {
    Map<Object, String> map = new HashMap<>();
    map.put(97, "int");
    // CHECK: int null null
    System.out.println(map.get(97) + " " + map.get("a") + " " + map.get(97L));
    map.put('b', "char");
    map.put(null, "null");
    // CHECK-NEXT: false false int
    System.out.println(map.containsKey(98) + " " + map.containsKey(0) + " " + map.get(97));
  }
}
