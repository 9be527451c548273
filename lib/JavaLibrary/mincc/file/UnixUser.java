package mincc.file;

import java.io.IOException;
import java.nio.file.attribute.GroupPrincipal;
import java.nio.file.attribute.UserPrincipal;
import java.nio.file.attribute.UserPrincipalLookupService;
import java.nio.file.attribute.UserPrincipalNotFoundException;
import mincc.Posix;

/** A user of the system, identified by a number. */
class UnixUser implements UserPrincipal {
  static final class Group extends UnixUser implements GroupPrincipal {
    Group(int id) { super(id); }
  }

  static final class LookupService extends UserPrincipalLookupService {
    static final LookupService INSTANCE = new LookupService();

    public UserPrincipal lookupPrincipalByName(String name) throws IOException {
      return new UnixUser(findId(false, name));
    }

    public GroupPrincipal lookupPrincipalByGroupName(String name) throws IOException {
      return new Group(findId(true, name));
    }

    /** A name that is not in the database may be a decimal ID. */
    private static int findId(boolean isGroup, String name) throws IOException {
      long id =
          name.indexOf(0) >= 0 ? -1 : SystemCalls.findPrincipalId(isGroup, Posix.encodePath(name));
      try {
        return id >= 0 ? (int)id : Integer.parseInt(name);
      } catch (NumberFormatException _) {
        throw new UserPrincipalNotFoundException(name);
      }
    }
  }

  /** Linux's LOGIN_NAME_MAX. */
  private static final int MAX_NAME_LENGTH = 256;

  final int id;

  UnixUser(int id) { this.id = id; }

  public String getName() {
    byte[] name = new byte[MAX_NAME_LENGTH];
    int length = SystemCalls.findPrincipalName(this instanceof Group, id, name, name.length);
    return length == 0 ? Integer.toString(id)
                       : Posix.decodePath(name, Math.min(length, name.length));
  }

  public boolean equals(Object other) {
    return other instanceof UnixUser that && id == that.id &&
        this instanceof Group == that instanceof Group;
  }

  public int hashCode() { return id; }

  public String toString() { return getName(); }
}
