package mincc.file;

import java.io.IOException;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.GroupPrincipal;
import java.nio.file.attribute.UserPrincipal;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import mincc.Posix;

/** Reads and sets the attributes that a string {@code [view:]name,name} selects. */
public final class NamedAttributes {
  private static final String BASIC_NAMES =
      "size,creationTime,lastAccessTime,lastModifiedTime,fileKey,isDirectory,isRegularFile,"
      + "isSymbolicLink,isOther";
  private static final String POSIX_NAMES = BASIC_NAMES + ",permissions,owner,group";
  private static final String UNIX_NAMES = POSIX_NAMES + ",mode,ino,dev,rdev,nlink,uid,gid,ctime";

  private final UnixAttributeView view;
  private final String viewName;
  private final String selection;
  private final List<String> validNames;

  public NamedAttributes(UnixAttributeView view, String attributes) {
    int colon = attributes.indexOf(':');
    this.view = view;
    viewName = colon < 0 ? "basic" : attributes.substring(0, colon);
    selection = attributes.substring(colon + 1);
    if (viewName.isEmpty())
      throw new IllegalArgumentException(attributes);
    validNames = splitNames(switch (viewName) {
      case "basic" -> BASIC_NAMES;
      case "owner" -> "owner";
      case "posix" -> POSIX_NAMES;
      case "unix" -> UNIX_NAMES;
      default -> throw new UnsupportedOperationException("View '" + viewName + "' not available");
    });
  }

  public Map<String, Object> read() throws IOException {
    List<String> names = splitNames(selection);
    for (String name : names)
      if (!name.equals("*") && !validNames.contains(name))
        throw createNameError(viewName.equals("owner") ? "owner:" + name : name);
    FileStatus status = view.readStatus();
    Map<String, Object> values = new HashMap<>();
    for (String name : validNames)
      if (names.contains(name) || names.contains("*"))
        values.put(name, getValue(status, name));
    return Collections.unmodifiableMap(values);
  }

  public void write(Object value) throws IOException {
    switch (validNames.contains(selection) ? selection : "") {
    case "lastModifiedTime" -> view.setTimes((FileTime)value, null, null);
    case "lastAccessTime" -> view.setTimes(null, (FileTime)value, null);
    case "creationTime" -> view.setTimes(null, null, (FileTime)value);
    case "permissions" -> view.setMode(Permissions.toMode((Set<?>)value));
    case "owner" -> view.setOwner((UserPrincipal)value);
    case "group" -> view.setGroup((GroupPrincipal)value);
    case "mode" -> view.setMode((Integer)value);
    case "uid" -> view.setIds((Integer)value, SystemCalls.UNCHANGED_ID);
    case "gid" -> view.setIds(SystemCalls.UNCHANGED_ID, (Integer)value);
    default -> throw createNameError(viewName + ":" + selection);
    }
  }

  private static Object getValue(FileStatus status, String name) {
    return switch (name) {
      case "size" -> status.size();
      case "creationTime" -> status.creationTime();
      case "lastAccessTime" -> status.lastAccessTime();
      case "lastModifiedTime" -> status.lastModifiedTime();
      case "fileKey" -> status.fileKey();
      case "isDirectory" -> status.isDirectory();
      case "isRegularFile" -> status.isRegularFile();
      case "isSymbolicLink" -> status.isSymbolicLink();
      case "isOther" -> status.isOther();
      case "permissions" -> status.permissions();
      case "owner" -> status.owner();
      case "group" -> status.group();
      case "mode" -> status.getMode();
      case "ino" -> status.getField(Posix.STAT_INODE);
      case "dev" -> status.getField(Posix.STAT_DEVICE);
      case "rdev" -> status.getField(Posix.STAT_SPECIAL_DEVICE);
      case "nlink" -> (int)status.getField(Posix.STAT_LINK_COUNT);
      case "uid" -> (int)status.getField(Posix.STAT_UID);
      case "gid" -> (int)status.getField(Posix.STAT_GID);
      case "ctime" -> status.getTime(Posix.STAT_CHANGE_TIME);
      default -> throw createNameError(name);
    };
  }

  private static List<String> splitNames(String names) { return Arrays.asList(names.split(",")); }

  private static RuntimeException createNameError(String name) {
    return new IllegalArgumentException("'" + name + "' not recognized");
  }
}
