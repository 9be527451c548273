package java.io;

/** A deserialized object has failed validation. */
public class InvalidObjectException extends ObjectStreamException {
  public InvalidObjectException(String reason) { super(reason); }

  public InvalidObjectException(String reason, Throwable cause) { super(reason, cause); }
}
