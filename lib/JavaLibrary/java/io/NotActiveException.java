package java.io;

/** A method that only a class's readObject or writeObject may call is called elsewhere. */
public class NotActiveException extends ObjectStreamException {
  public NotActiveException() {}

  public NotActiveException(String message) { super(message); }
}
