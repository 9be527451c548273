package java.lang;

/** A module layer that cannot be created. */
public class LayerInstantiationException extends RuntimeException {
  public LayerInstantiationException() {}

  public LayerInstantiationException(String message) { super(message); }

  public LayerInstantiationException(String message, Throwable cause) { super(message, cause); }

  public LayerInstantiationException(Throwable cause) { super(cause); }
}
