package java.lang;

import java.security.BasicPermission;

/** The permission for an operation of the runtime. */
@Deprecated
public final class RuntimePermission extends BasicPermission {
  public RuntimePermission(String name) { super(name); }

  public RuntimePermission(String name, String actions) { super(name, actions); }
}
