package java.security;

import mincc.Types;

/** Wraps the checked exception of a {@link PrivilegedExceptionAction}. */
public class PrivilegedActionException extends Exception {
  public PrivilegedActionException(Exception exception) { super(null, exception); }

  public Exception getException() { return (Exception)super.getCause(); }

  @Override
  public String toString() {
    String name = Types.getClassName(this);
    return super.getCause() == null ? name : name + ": " + super.getCause();
  }
}
