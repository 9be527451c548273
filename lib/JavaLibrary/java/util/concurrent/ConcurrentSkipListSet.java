package java.util.concurrent;

import java.io.Serializable;
import java.util.Collection;
import java.util.Comparator;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.SortedSet;
import mincc.Internal;
import mincc.Machine;

/** A thread-safe sorted set that holds no nulls. */
public class ConcurrentSkipListSet<E>
    extends SkipListKeySet<E> implements NavigableSet<E>, Cloneable, Serializable {
  public ConcurrentSkipListSet() { super(new ConcurrentSkipListMap<E, Object>()); }

  public ConcurrentSkipListSet(Comparator<? super E> comparator) {
    super(new ConcurrentSkipListMap<E, Object>(comparator));
  }

  public ConcurrentSkipListSet(Collection<? extends E> elements) {
    this();
    addAll(elements);
  }

  public ConcurrentSkipListSet(SortedSet<E> elements) {
    this(elements.comparator());
    addAll(elements);
  }

  private ConcurrentSkipListSet(NavigableMap<E, Object> view) { super(view); }

  NavigableSet<E> wrap(NavigableMap<E, Object> view) { return new ConcurrentSkipListSet<E>(view); }

  /** Returns a set that {@code map} backs. */
  @Internal
  public static <E> ConcurrentSkipListSet<E> $wrap(NavigableMap<E, Object> map) {
    return new ConcurrentSkipListSet<E>(map);
  }

  @Internal
  public final ConcurrentSkipListMap<E, Object> $map() {
    return map;
  }

  public boolean add(E element) { return map.putIfAbsent(element, Boolean.TRUE) == null; }

  public ConcurrentSkipListSet<E> clone() {
    ConcurrentSkipListSet<E> copy = (ConcurrentSkipListSet<E>)Machine.copy(this);
    copy.map = map.clone();
    return copy;
  }
}
