package java.lang;

/** A class that cannot be used. */
public class LinkageError extends Error {
  public LinkageError() {}

  public LinkageError(String message) { super(message); }

  public LinkageError(String message, Throwable cause) { super(message, cause); }
}
