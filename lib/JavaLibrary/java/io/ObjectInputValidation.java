package java.io;

/** A callback that runs when a whole object graph has been read. */
public interface ObjectInputValidation {
  void validateObject() throws InvalidObjectException;
}
