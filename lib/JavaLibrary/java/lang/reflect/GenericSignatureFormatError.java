package java.lang.reflect;

/** A malformed generic signature in a class file. */
public class GenericSignatureFormatError extends ClassFormatError {
  public GenericSignatureFormatError() {}

  public GenericSignatureFormatError(String message) { super(message); }
}
