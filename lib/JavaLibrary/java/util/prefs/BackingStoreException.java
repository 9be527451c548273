package java.util.prefs;

/** The files of a preference node cannot be read or written. */
public class BackingStoreException extends Exception {
  public BackingStoreException(String message) { super(message); }

  public BackingStoreException(Throwable cause) { super(cause); }
}
