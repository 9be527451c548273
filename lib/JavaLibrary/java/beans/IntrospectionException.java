package java.beans;

/** A class lacks the methods that a descriptor names, or they have inconsistent types. */
public class IntrospectionException extends Exception {
  public IntrospectionException(String message) { super(message); }
}
