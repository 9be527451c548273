package java.security;

/** A context that grants no permission, as on the JDK since it has no security manager. */
@Deprecated
public final class AccessControlContext {
  AccessControlContext() {}

  public void checkPermission(Permission permission) throws AccessControlException {
    AccessController.checkPermission(permission);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof AccessControlContext;
  }

  @Override
  public int hashCode() {
    return 0;
  }
}
