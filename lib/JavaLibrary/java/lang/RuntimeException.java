package java.lang;

/** An exception that a method need not declare. */
public class RuntimeException extends Exception {
  public RuntimeException() {}

  public RuntimeException(String message) { super(message); }

  public RuntimeException(String message, Throwable cause) { super(message, cause); }

  public RuntimeException(Throwable cause) { super(cause); }

  protected RuntimeException(String message, Throwable cause, boolean enableSuppression,
                             boolean writableStackTrace) {
    super(message, cause, enableSuppression, writableStackTrace);
  }
}
