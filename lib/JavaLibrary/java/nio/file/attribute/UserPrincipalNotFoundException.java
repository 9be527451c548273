package java.nio.file.attribute;

import java.io.IOException;

/** A name that no user or group has. */
public class UserPrincipalNotFoundException extends IOException {
  private final String name;

  public UserPrincipalNotFoundException(String name) { this.name = name; }

  public String getName() { return name; }
}
