package java.util.stream;

import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The unmodifiable map that {@code partitioningBy} returns. */
final class PartitionMap<V> extends AbstractMap<Boolean, V> {
  final V falseValue;
  final V trueValue;

  PartitionMap(V falseValue, V trueValue) {
    this.falseValue = falseValue;
    this.trueValue = trueValue;
  }

  public V get(Object key) {
    return key instanceof Boolean isTrue ? (isTrue ? trueValue : falseValue) : null;
  }

  public Set<Map.Entry<Boolean, V>> entrySet() {
    return new AbstractSet<Map.Entry<Boolean, V>>() {
      public int size() { return 2; }

      public Iterator<Map.Entry<Boolean, V>> iterator() {
        return List
            .<Map.Entry<Boolean, V>>of(new SimpleImmutableEntry<Boolean, V>(false, falseValue),
                                       new SimpleImmutableEntry<Boolean, V>(true, trueValue))
            .iterator();
      }
    };
  }
}
