package java.security;

import java.io.Serializable;
import mincc.Types;

/** The access to a named resource. */
public abstract class Permission implements Guard, Serializable {
  private final String name;

  public Permission(String name) { this.name = name; }

  public final String getName() { return name; }

  public abstract String getActions();

  public abstract boolean implies(Permission permission);

  @Override public abstract boolean equals(Object other);

  @Override public abstract int hashCode();

  @Override
  public void checkGuard(Object object) throws SecurityException {
    throw new SecurityException("checking permissions is not supported");
  }

  @Override
  public String toString() {
    String actions = getActions();
    return "(\"" + Types.getClassName(this) + "\" \"" + name +
        (actions == null || actions.isEmpty() ? "" : "\" \"" + actions) + "\")";
  }
}
