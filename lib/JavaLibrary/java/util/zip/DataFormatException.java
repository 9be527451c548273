package java.util.zip;

/** Input that is not in the deflate format. */
public class DataFormatException extends Exception {
  public DataFormatException() {}

  public DataFormatException(String message) { super(message); }
}
