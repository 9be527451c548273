package java.io;

/** A class does not match its descriptor in a stream, or cannot be instantiated. */
public class InvalidClassException extends ObjectStreamException {
  public String classname;

  public InvalidClassException(String reason) { super(reason); }

  public InvalidClassException(String reason, Throwable cause) { super(reason, cause); }

  public InvalidClassException(String className, String reason) {
    super(reason);
    classname = className;
  }

  public InvalidClassException(String className, String reason, Throwable cause) {
    super(reason, cause);
    classname = className;
  }

  @Override
  public String getMessage() {
    return classname == null ? super.getMessage() : classname + "; " + super.getMessage();
  }
}
