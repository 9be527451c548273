package java.util;

import java.io.Serializable;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** The keys of a map as a set to which elements can be added. */
class SetFromMap<E> extends AbstractSet<E> implements Serializable {
  final Map<E, Boolean> map;

  SetFromMap(Map<E, Boolean> map) { this.map = map; }

  static <M extends Map<?, ?>> M requireEmpty(M map) {
    if (!map.isEmpty())
      throw new IllegalArgumentException("Map is non-empty");
    return map;
  }

  public int size() { return map.size(); }

  public boolean isEmpty() { return map.isEmpty(); }

  public void clear() { map.clear(); }

  public boolean contains(Object element) { return map.containsKey(element); }

  public boolean add(E element) { return map.put(element, Boolean.TRUE) == null; }

  public boolean remove(Object element) { return map.remove(element) != null; }

  public Iterator<E> iterator() { return map.keySet().iterator(); }

  public Spliterator<E> spliterator() { return map.keySet().spliterator(); }

  public void forEach(Consumer<? super E> action) { map.keySet().forEach(action); }

  public boolean removeAll(Collection<?> elements) { return map.keySet().removeAll(elements); }

  public boolean retainAll(Collection<?> elements) { return map.keySet().retainAll(elements); }

  public boolean removeIf(Predicate<? super E> filter) { return map.keySet().removeIf(filter); }

  public int hashCode() { return map.keySet().hashCode(); }

  public boolean equals(Object other) { return other == this || map.keySet().equals(other); }

  static final class Sequenced<E> extends SetFromMap<E> implements SequencedSet<E> {
    Sequenced(SequencedMap<E, Boolean> map) { super(map); }

    private SequencedMap<E, Boolean> getMap() { return (SequencedMap<E, Boolean>)map; }

    public SequencedSet<E> reversed() { return new Sequenced<E>(getMap().reversed()); }

    public void addFirst(E element) { getMap().putFirst(element, Boolean.TRUE); }

    public void addLast(E element) { getMap().putLast(element, Boolean.TRUE); }
  }
}
