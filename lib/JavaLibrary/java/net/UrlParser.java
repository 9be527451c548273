package java.net;

/** Parses the part of a URL between its protocol and its reference, relative to a base URL. */
final class UrlParser extends UriScanner {
  String host;
  int port;
  String authority;
  String userInfo;
  String path;
  String query;
  private final boolean hasBasePath;

  UrlParser(URL base, String spec, int start, int limit) {
    super(spec, start, limit);
    host = base.host == null ? "" : base.host;
    port = base.port;
    authority = base.authority;
    userInfo = base.userInfo;
    path = base.path == null ? "" : base.path;
    hasBasePath = base.path != null;
    query = base.query;
  }

  void parse() {
    int pathEnd = findAny("?");
    boolean hasOnlyQuery = isAt('?');
    if (pathEnd < end)
      query = text.substring(pathEnd + 1, end);
    // Four slashes start the path of a Windows network share.
    if (!text.startsWith("////", position) && accept("//")) {
      parseAuthority(text.substring(position, findAny("/?")));
      position += authority.length();
    }
    String directory = path.substring(0, path.lastIndexOf('/') + 1);
    String relative = text.substring(position, pathEnd);
    if (relative.startsWith("/"))
      path = relative;
    else if (hasOnlyQuery && hasBasePath)
      path = directory.isEmpty() ? "/" : directory;
    else if (!relative.isEmpty())
      appendPath(directory.isEmpty() && authority != null ? "/" : directory, relative);
  }

  private void appendPath(String directory, String relative) {
    path = path.isEmpty() ? directory + relative : removeDotSegments(directory + relative);
  }

  private void parseAuthority(String newAuthority) {
    authority = newAuthority;
    if (!authority.isEmpty())
      path = "";
    int at = authority.indexOf('@');
    if (at != authority.lastIndexOf('@')) {
      userInfo = null;
      host = "";
      return;
    }
    userInfo = at < 0 ? null : authority.substring(0, at);
    String server = authority.substring(at + 1);
    int hostEnd = server.startsWith("[") ? findEndOfAddress(server) : server.indexOf(':');
    host = hostEnd < 0 ? server : server.substring(0, hostEnd);
    boolean hasPort = host.length() + 1 < server.length();
    port = hasPort ? Integer.parseInt(server, hostEnd + 1, server.length(), 10) : -1;
    if (port < -1)
      throw new IllegalArgumentException("Invalid port number :" + port);
  }

  private int findEndOfAddress(String server) {
    int bracket = server.indexOf(']');
    if (bracket > 2) {
      String address = server.substring(0, bracket + 1);
      if (!ServerParser.isIpv6Literal(address))
        throw new IllegalArgumentException("Invalid host: " + address);
      if (bracket + 1 == server.length() || server.charAt(bracket + 1) == ':')
        return bracket + 1;
    }
    throw new IllegalArgumentException("Invalid authority field: " + authority);
  }

  /** Unlike URI.normalize, it keeps empty segments, and never removes a first segment with "..". */
  static String removeDotSegments(String path) {
    int firstEnd = path.indexOf('/');
    if (firstEnd < 0)
      return path;
    StringBuilder out = new StringBuilder(path.substring(0, firstEnd + 1));
    int nameCount = 0; // The number of segments at the end of `out` that a ".." can remove.
    for (int start = firstEnd + 1, end; start < path.length(); start = end + 1) {
      end = new UriScanner(path, start, path.length()).findAny("/");
      String segment = path.substring(start, end);
      if (segment.equals("..") && nameCount > 0) {
        out.setLength(out.lastIndexOf("/", out.length() - 2) + 1);
        nameCount--;
      } else if (!segment.equals(".")) {
        out.append(path, start, Math.min(end + 1, path.length()));
        nameCount += segment.equals("..") ? 0 : 1;
      }
    }
    return out.length() > 2 && out.indexOf("./") == 0 ? out.substring(2) : out.toString();
  }
}
