package java.lang.reflect;

/** A type of the Java language: a class, or a generic type. */
public interface Type {
  default String getTypeName() { return toString(); }
}
