package java.util;

import java.io.Serializable;
import mincc.ShownAs;

/** A set of the constants of one enum, in order of declaration. Its iterators never fail. */
public abstract sealed class EnumSet<E extends Enum<E>>
    extends AbstractSet<E> implements Cloneable, Serializable {
  final EnumMap<E, Object> members;

  private EnumSet(Class<E> type) { members = new EnumMap<E, Object>(type); }

  public static <E extends Enum<E>> EnumSet<E> noneOf(Class<E> type) {
    if (!EnumMap.isEnum(type))
      throw new ClassCastException(type + " not an enum");
    return type.getEnumConstants().length <= Long.SIZE ? new Regular<E>(type) : new Jumbo<E>(type);
  }

  public static <E extends Enum<E>> EnumSet<E> allOf(Class<E> type) {
    return complementOf(noneOf(type));
  }

  public static <E extends Enum<E>> EnumSet<E> complementOf(EnumSet<E> set) {
    EnumSet<E> complement = noneOf(set.members.keyType);
    for (E constant : set.members.keyType.getEnumConstants())
      if (!set.contains(constant))
        complement.add(constant);
    return complement;
  }

  public static <E extends Enum<E>> EnumSet<E> range(E from, E to) {
    if (from.compareTo(to) > 0)
      throw new IllegalArgumentException(from + " > " + to);
    EnumSet<E> set = of(from);
    E[] constants = from.getDeclaringClass().getEnumConstants();
    for (int i = from.ordinal(); i <= to.ordinal(); i++)
      set.add(constants[i]);
    return set;
  }

  public static <E extends Enum<E>> EnumSet<E> copyOf(EnumSet<E> set) { return set.clone(); }

  public static <E extends Enum<E>> EnumSet<E> copyOf(Collection<E> elements) {
    if (elements instanceof EnumSet)
      return ((EnumSet<E>)elements).clone();
    if (elements.isEmpty())
      throw new IllegalArgumentException("Collection is empty");
    EnumSet<E> set = of(elements.iterator().next());
    set.addAll(elements);
    return set;
  }

  public static <E extends Enum<E>> EnumSet<E> of(E e1) {
    return noneOf(e1.getDeclaringClass()).with(e1);
  }

  public static <E extends Enum<E>> EnumSet<E> of(E e1, E e2) { return of(e1).with(e2); }

  public static <E extends Enum<E>> EnumSet<E> of(E e1, E e2, E e3) { return of(e1, e2).with(e3); }

  public static <E extends Enum<E>> EnumSet<E> of(E e1, E e2, E e3, E e4) {
    return of(e1, e2, e3).with(e4);
  }

  public static <E extends Enum<E>> EnumSet<E> of(E e1, E e2, E e3, E e4, E e5) {
    return of(e1, e2, e3, e4).with(e5);
  }

  @SafeVarargs
  public static <E extends Enum<E>> EnumSet<E> of(E first, E... rest) {
    EnumSet<E> set = of(first);
    for (E element : rest)
      set.add(element);
    return set;
  }

  public EnumSet<E> clone() {
    EnumSet<E> copy = noneOf(members.keyType);
    copy.members.putAll(members);
    return copy;
  }

  private EnumSet<E> with(E element) {
    add(element);
    return this;
  }

  /** The JDK has a separate class for an enum with more than 64 constants. */
  @ShownAs("java.util.JumboEnumSet")
  private static final class Jumbo<E extends Enum<E>> extends Regular<E> {
    Jumbo(Class<E> type) { super(type); }
  }

  @ShownAs("java.util.RegularEnumSet")
  private static sealed class Regular<E extends Enum<E>> extends EnumSet<E> {
    Regular(Class<E> type) { super(type); }

    public int size() { return members.size(); }

    public boolean contains(Object element) { return members.containsKey(element); }

    public boolean add(E element) { return members.put(element, this) == null; }

    public boolean remove(Object element) { return members.remove(element) != null; }

    public Iterator<E> iterator() {
      return new SnapshotCursor<E>(new ArrayList<E>(members.keySet()), this);
    }
  }
}
