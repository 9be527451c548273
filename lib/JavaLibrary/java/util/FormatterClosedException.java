package java.util;

/** A use of a Formatter that has been closed. */
public class FormatterClosedException extends IllegalStateException {
  public FormatterClosedException() {}
}
