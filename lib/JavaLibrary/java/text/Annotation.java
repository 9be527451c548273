package java.text;

/** Wraps an attribute's value, which is valid only for the whole range that it was given. */
public class Annotation {
  private final Object value;

  public Annotation(Object value) { this.value = value; }

  public Object getValue() { return value; }

  public String toString() { return getClass().getName() + "[value=" + value + "]"; }
}
