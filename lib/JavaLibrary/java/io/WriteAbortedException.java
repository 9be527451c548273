package java.io;

/** The stream records that its writer failed with an exception. */
public class WriteAbortedException extends ObjectStreamException {
  @Deprecated public Exception detail;

  public WriteAbortedException(String message, Exception detail) {
    super(message, null);
    this.detail = detail;
  }

  @Override
  public String getMessage() {
    return detail == null ? super.getMessage() : super.getMessage() + "; " + detail;
  }

  @Override
  public Throwable getCause() {
    return detail;
  }
}
