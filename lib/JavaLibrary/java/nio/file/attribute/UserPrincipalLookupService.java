package java.nio.file.attribute;

import java.io.IOException;

/** Finds users and groups by name. */
public abstract class UserPrincipalLookupService {
  protected UserPrincipalLookupService() {}

  public abstract UserPrincipal lookupPrincipalByName(String name) throws IOException;

  public abstract GroupPrincipal lookupPrincipalByGroupName(String name) throws IOException;
}
