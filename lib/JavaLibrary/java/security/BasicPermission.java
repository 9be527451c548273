package java.security;

import java.io.Serializable;

/** A permission with a hierarchical name, whose last component may be a wildcard. */
public abstract class BasicPermission extends Permission implements Serializable {
  public BasicPermission(String name) {
    super(name);
    if (name == null)
      throw new NullPointerException("name can't be null");
    if (name.isEmpty())
      throw new IllegalArgumentException("name can't be empty");
  }

  public BasicPermission(String name, String actions) { this(name); }

  @Override
  public String getActions() {
    return "";
  }

  @Override
  public boolean implies(Permission permission) {
    if (permission == null || permission.getClass() != getClass())
      return false;
    String name = getCanonicalName();
    String other = ((BasicPermission)permission).getCanonicalName();
    if (!name.equals("*") && !name.endsWith(".*"))
      return name.equals(other);
    return other.length() >= name.length() && other.regionMatches(0, name, 0, name.length() - 1);
  }

  @Override
  public boolean equals(Object other) {
    return other != null && other.getClass() == getClass() &&
        getName().equals(((Permission)other).getName());
  }

  @Override
  public int hashCode() {
    return getName().hashCode();
  }

  private String getCanonicalName() { return getName().equals("exitVM") ? "exitVM.*" : getName(); }
}
