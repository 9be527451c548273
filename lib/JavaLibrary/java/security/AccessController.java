package java.security;

/** Runs actions, with no effect on permissions. Every check fails, as on the JDK. */
@Deprecated
public final class AccessController {
  private AccessController() {}

  public static <T> T doPrivileged(PrivilegedAction<T> action) { return action.run(); }

  public static <T> T doPrivileged(PrivilegedAction<T> action, AccessControlContext context) {
    return doPrivileged(action);
  }

  public static <T> T doPrivileged(PrivilegedAction<T> action, AccessControlContext context,
                                   Permission... permissions) {
    return doPrivileged(action);
  }

  public static <T> T doPrivilegedWithCombiner(PrivilegedAction<T> action) {
    return doPrivileged(action);
  }

  public static <T> T doPrivilegedWithCombiner(PrivilegedAction<T> action,
                                               AccessControlContext context,
                                               Permission... permissions) {
    return doPrivileged(action);
  }

  public static <T> T doPrivileged(PrivilegedExceptionAction<T> action)
      throws PrivilegedActionException {
    try {
      return action.run();
    } catch (RuntimeException unchecked) {
      throw unchecked;
    } catch (Exception checked) {
      throw new PrivilegedActionException(checked);
    }
  }

  public static <T> T doPrivileged(PrivilegedExceptionAction<T> action,
                                   AccessControlContext context) throws PrivilegedActionException {
    return doPrivileged(action);
  }

  public static <T> T doPrivileged(PrivilegedExceptionAction<T> action,
                                   AccessControlContext context, Permission... permissions)
      throws PrivilegedActionException {
    return doPrivileged(action);
  }

  public static <T> T doPrivilegedWithCombiner(PrivilegedExceptionAction<T> action)
      throws PrivilegedActionException {
    return doPrivileged(action);
  }

  public static <T> T doPrivilegedWithCombiner(PrivilegedExceptionAction<T> action,
                                               AccessControlContext context,
                                               Permission... permissions)
      throws PrivilegedActionException {
    return doPrivileged(action);
  }

  public static AccessControlContext getContext() { return new AccessControlContext(); }

  public static void checkPermission(Permission permission) throws AccessControlException {
    throw new AccessControlException("checking permissions is not supported");
  }
}
