package java.util;

/** The equality and text that all map entries share. */
abstract class AbstractEntry<K, V> implements Map.Entry<K, V> {
  public boolean equals(Object other) {
    return other instanceof Map.Entry<?, ?> that && Objects.equals(getKey(), that.getKey()) &&
        Objects.equals(getValue(), that.getValue());
  }

  public int hashCode() { return Objects.hashCode(getKey()) ^ Objects.hashCode(getValue()); }

  public String toString() { return getKey() + "=" + getValue(); }
}
