package java.util;

/** A service provider that cannot be found or instantiated. */
public class ServiceConfigurationError extends Error {
  public ServiceConfigurationError(String message) { super(message); }

  public ServiceConfigurationError(String message, Throwable cause) { super(message, cause); }
}
