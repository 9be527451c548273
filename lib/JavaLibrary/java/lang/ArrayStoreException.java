package java.lang;

/** A store of a value that is not an instance of the array's element type. */
public class ArrayStoreException extends RuntimeException {
  public ArrayStoreException() {}

  public ArrayStoreException(String message) { super(message); }
}
