package java.security;

/** Controls the access to another object. */
public interface Guard {
  void checkGuard(Object object) throws SecurityException;
}
