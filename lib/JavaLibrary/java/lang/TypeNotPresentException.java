package java.lang;

/** A type that is named by a string and has no definition. */
public class TypeNotPresentException extends RuntimeException {
  private final String typeName;

  public TypeNotPresentException(String typeName, Throwable cause) {
    super("Type " + typeName + " not present", cause);
    this.typeName = typeName;
  }

  public String typeName() { return typeName; }
}
