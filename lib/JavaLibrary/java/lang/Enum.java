package java.lang;

import java.io.Serializable;
import mincc.Internal;
import mincc.Machine;
import mincc.Support;

/** The superclass of every enum class. */
public abstract class Enum<E extends Enum<E>> implements Comparable<E>, Serializable {
  private final String name;
  private final int ordinal;

  protected Enum(String name, int ordinal) {
    this.name = name;
    this.ordinal = ordinal;
  }

  public final String name() { return name; }

  public final int ordinal() { return ordinal; }

  @Override
  public String toString() {
    return name;
  }

  @Override
  public final boolean equals(Object other) {
    return this == other;
  }

  @Override
  public final int hashCode() {
    return Machine.identityHash(this);
  }

  @Override
  protected final Object clone() throws CloneNotSupportedException {
    throw new CloneNotSupportedException();
  }

  @Override
  protected final void finalize() {}

  @Override
  public final int compareTo(E other) {
    Enum<?> that = other;
    if (Machine.getType(this) != Machine.getType(that) &&
        getDeclaringType() != that.getDeclaringType())
      throw new ClassCastException();
    return ordinal - that.ordinal;
  }

  @SuppressWarnings("unchecked")
  public final Class<E> getDeclaringClass() {
    return (Class<E>)Class.ofEnum(getDeclaringType(), this::$values);
  }

  public static <T extends Enum<T>> T valueOf(Class<T> type, String name) {
    if (!type.isEnum())
      throw new IllegalArgumentException(type.getName() + " is not an enum class");
    return Support.enumValueOf(type.getEnumConstants(), name, type.getName().replace('$', '.'));
  }

  /** The compiler overrides this in each enum, to return what its static values method does. */
  @Internal
  public Object[] $values() {
    return null;
  }

  /** The class of a constant with a body is a subclass of its enum class. */
  private long getDeclaringType() {
    long type = Machine.getType(this);
    long parent = Machine.getSuperclass(type);
    return Machine.getSuperclass(Machine.getSuperclass(parent)) == 0 ? type : parent;
  }
}
