// An IdentityHashMap and its views compare keys and values by identity.
// RUN: %run-configurations %s %S/Inputs/Show.java

import java.util.*;

public class IdentityMaps {
  public static void main(String[] arguments) {
    String original = "text";
    String copy = new String(original);
    IdentityHashMap<String, String> map = new IdentityHashMap<>();
    map.put(original, original);
    Show.values(map.values().remove(copy), map.keySet().remove(copy),
                map.entrySet().contains(Map.entry(original, copy)));
    Show.values(map.equals(Map.of(original, copy)), map.equals(map.clone()), map.hashCode());
    Show.values(map.keySet().hashCode() == System.identityHashCode(original),
                map.values().stream().toList());
    Show.values(map.entrySet().iterator().next().equals(Map.entry(copy, copy)),
                map.values().remove(original), map);

    Map<String, Integer> byIdentity = new IdentityHashMap<>();
    for (String key : List.of("a", new String("a"), "a"))
      byIdentity.merge(key, 1, Integer::sum);
    Show.values(byIdentity.size(), byIdentity.get("a"), byIdentity.remove(new String("a")));
  }
}
