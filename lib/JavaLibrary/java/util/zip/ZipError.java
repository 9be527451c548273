package java.util.zip;

/** An unrecoverable error in a ZIP archive. The library never throws it. */
@Deprecated
public class ZipError extends InternalError {
  public ZipError(String message) { super(message); }
}
