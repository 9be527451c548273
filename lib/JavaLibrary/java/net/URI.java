package java.net;

import java.io.Serializable;
import java.text.Normalizer;
import java.util.Objects;
import mincc.Internal;

/** A URI reference (RFC 2396). */
public final class URI implements Comparable<URI>, Serializable {
  private static final long serialVersionUID = -6052424284110960213L;

  private final String string;
  private final transient UriComponents parts;

  public URI(String text) throws URISyntaxException { this(text, false); }

  public URI(String scheme, String userInfo, String host, int port, String path, String query,
             String fragment) throws URISyntaxException {
    UriComponents server = new UriComponents();
    server.userInfo = userInfo;
    server.host = host;
    server.port = port;
    this(format(scheme, server, path, query, fragment), true);
  }

  public URI(String scheme, String authority, String path, String query, String fragment)
      throws URISyntaxException {
    UriComponents registry = new UriComponents();
    registry.authority = authority;
    this(format(scheme, registry, path, query, fragment));
  }

  public URI(String scheme, String host, String path, String fragment) throws URISyntaxException {
    this(scheme, null, host, -1, path, null, fragment);
  }

  public URI(String scheme, String schemeSpecificPart, String fragment) throws URISyntaxException {
    UriComponents opaque = new UriComponents();
    opaque.opaquePart = schemeSpecificPart;
    this(format(scheme, opaque, null, null, fragment));
  }

  private URI(String text, boolean requiresServer) throws URISyntaxException {
    string = text;
    parts = new UriParser(text, requiresServer).parse();
  }

  private URI(UriComponents parts) {
    string = parts.format();
    this.parts = parts;
  }

  /** Completes {@code parts} with the other arguments, none of which is escaped yet. */
  private static String format(String scheme, UriComponents parts, String path, String query,
                               String fragment) throws URISyntaxException {
    parts.scheme = scheme;
    parts.path = path;
    parts.query = query;
    parts.fragment = fragment;
    String text = parts.quote().format();
    if (scheme != null && path != null && !path.isEmpty() && !path.startsWith("/"))
      throw new URISyntaxException(text, "Relative path in absolute URI");
    return text;
  }

  public static URI create(String text) {
    try {
      return new URI(text);
    } catch (URISyntaxException failure) {
      throw new IllegalArgumentException(failure.getMessage(), failure);
    }
  }

  public URI parseServerAuthority() throws URISyntaxException {
    if (parts.host == null && parts.authority != null)
      new UriParser(string, true).parse();
    return this;
  }

  public URI normalize() {
    String path = isOpaque() ? null : normalizePath(parts.path);
    if (Objects.equals(path, parts.path))
      return this;
    UriComponents result = parts.copy();
    result.path = path;
    return new URI(result);
  }

  /** Removes empty and "." segments, and each ".." together with the name before it. */
  private static String normalizePath(String path) {
    StringBuilder out = new StringBuilder(path.startsWith("/") ? "/" : "");
    int nameCount = 0; // The number of segments at the end of `out` that a ".." can remove.
    boolean keepsFirstSegment = true;
    for (int start = 0, end; start < path.length(); start = end + 1) {
      end = path.indexOf('/', start) < 0 ? path.length() : path.indexOf('/', start);
      String segment = path.substring(start, end);
      if (segment.equals("..") && nameCount > 0) {
        out.setLength(out.lastIndexOf("/", out.length() - 2) + 1);
        nameCount--;
      } else if (!segment.isEmpty() && !segment.equals(".")) {
        out.append(path, start, Math.min(end + 1, path.length()));
        nameCount += segment.equals("..") ? 0 : 1;
      }
      keepsFirstSegment &= !out.isEmpty();
    }
    // A colon in a new first segment would turn its start into a scheme.
    int colon = out.indexOf(":");
    if (!keepsFirstSegment && colon >= 0 && out.lastIndexOf("/", colon) < 0)
      out.insert(0, "./");
    return out.toString();
  }

  public URI resolve(String reference) { return resolve(create(reference)); }

  public URI resolve(URI reference) {
    UriComponents result = reference.parts.copy();
    if (isOpaque() || result.scheme != null)
      return reference;
    result.scheme = parts.scheme;
    if (result.authority != null)
      return new URI(result);
    result.copyAuthority(parts);
    if (result.path.isEmpty() && result.query == null && result.fragment != null) {
      if (result.fragment.equals(parts.fragment))
        return this;
      result.path = parts.path;
      result.query = parts.query;
    } else if (!result.path.startsWith("/")) {
      String directory = parts.path.substring(0, parts.path.lastIndexOf('/') + 1);
      boolean needsRoot = directory.isEmpty() && isAbsolute() && !result.path.isEmpty();
      result.path = normalizePath((needsRoot ? "/" : directory) + result.path);
    }
    return new URI(result);
  }

  public URI relativize(URI other) {
    if (other.isOpaque() || isOpaque() ||
        compareIgnoringCase(parts.scheme, other.parts.scheme) != 0 ||
        compareEscaped(parts.authority, other.parts.authority) != 0)
      return other;
    String prefix = normalizePath(parts.path);
    String path = normalizePath(other.parts.path);
    if (!prefix.equals(path) && !prefix.endsWith("/"))
      prefix += "/";
    if (!path.startsWith(prefix))
      return other;
    UriComponents result = new UriComponents();
    result.path = path.substring(prefix.length());
    result.query = other.parts.query;
    result.fragment = other.parts.fragment;
    return new URI(result);
  }

  public URL toURL() throws MalformedURLException { return URL.of(this, null); }

  /** Returns the decoded path of a {@code file:} URI, which must have no other component. */
  @Internal
  public String toFilePath() {
    if (!isAbsolute())
      throw new IllegalArgumentException("URI is not absolute");
    if (isOpaque())
      throw new IllegalArgumentException("URI is not hierarchical");
    if (!parts.scheme.equalsIgnoreCase("file"))
      throw new IllegalArgumentException("URI scheme is not \"file\"");
    if (parts.authority != null)
      throw new IllegalArgumentException("URI has an authority component");
    if (parts.fragment != null)
      throw new IllegalArgumentException("URI has a fragment component");
    if (parts.query != null)
      throw new IllegalArgumentException("URI has a query component");
    if (parts.path.isEmpty())
      throw new IllegalArgumentException("URI path component is empty");
    return getPath();
  }

  public String getScheme() { return parts.scheme; }

  public boolean isAbsolute() { return parts.scheme != null; }

  public boolean isOpaque() { return parts.path == null; }

  public String getRawSchemeSpecificPart() {
    return string.substring(isAbsolute() ? parts.scheme.length() + 1 : 0,
                            string.length() -
                                (parts.fragment == null ? 0 : parts.fragment.length() + 1));
  }

  public String getSchemeSpecificPart() {
    return PercentEncoding.decode(getRawSchemeSpecificPart(), true);
  }

  public String getRawAuthority() { return parts.authority; }

  public String getAuthority() { return PercentEncoding.decode(parts.authority, true); }

  public String getRawUserInfo() { return parts.userInfo; }

  public String getUserInfo() { return PercentEncoding.decode(parts.userInfo, false); }

  public String getHost() { return parts.host; }

  public int getPort() { return parts.port; }

  public String getRawPath() { return parts.path; }

  public String getPath() { return PercentEncoding.decode(parts.path, false); }

  public String getRawQuery() { return parts.query; }

  public String getQuery() { return PercentEncoding.decode(parts.query, false); }

  public String getRawFragment() { return parts.fragment; }

  public String getFragment() { return PercentEncoding.decode(parts.fragment, false); }

  @Override
  public boolean equals(Object other) {
    return other instanceof URI uri && (parts.host == null) == (uri.parts.host == null) &&
        compareTo(uri) == 0;
  }

  @Override
  public int hashCode() {
    int hash = hashEscaped(hashIgnoringCase(0, parts.scheme), parts.fragment);
    hash = hashEscaped(hashEscaped(hashEscaped(hash, parts.opaquePart), parts.path), parts.query);
    if (parts.host == null)
      return hashEscaped(hash, parts.authority);
    return hashIgnoringCase(hashEscaped(hash, parts.userInfo), parts.host) + 1949 * parts.port;
  }

  private static int hashEscaped(int hash, String text) {
    return text == null ? hash : hash * 127 + PercentEncoding.foldEscapes(text, true).hashCode();
  }

  private static int hashIgnoringCase(int hash, String text) {
    for (int i = 0; text != null && i < text.length(); i++)
      hash = 31 * hash + Character.toLowerCase(text.charAt(i));
    return hash;
  }

  @Override
  public int compareTo(URI other) {
    UriComponents right = other.parts;
    int order = compareIgnoringCase(parts.scheme, right.scheme);
    if (order == 0)
      order = compareEscaped(parts.opaquePart, right.opaquePart);
    if (order == 0)
      order = compareAuthorities(parts, right);
    if (order == 0)
      order = compareEscaped(parts.path, right.path);
    if (order == 0)
      order = compareEscaped(parts.query, right.query);
    return order != 0 ? order : compareEscaped(parts.fragment, right.fragment);
  }

  private static int compareAuthorities(UriComponents left, UriComponents right) {
    if (left.host == null || right.host == null)
      return compareEscaped(left.authority, right.authority);
    int order = compareEscaped(left.userInfo, right.userInfo);
    if (order == 0)
      order = compareIgnoringCase(left.host, right.host);
    return order != 0 ? order : left.port - right.port;
  }

  private static int compareEscaped(String left, String right) {
    if (left == null || right == null)
      return Boolean.compare(left != null, right != null);
    return PercentEncoding.foldEscapes(left, false)
        .compareTo(PercentEncoding.foldEscapes(right, false));
  }

  private static int compareIgnoringCase(String left, String right) {
    return left == null || right == null ? compareEscaped(left, right)
                                         : left.compareToIgnoreCase(right);
  }

  @Override
  public String toString() {
    return string;
  }

  public String toASCIIString() {
    return PercentEncoding.quoteNonAscii(Normalizer.normalize(string, Normalizer.Form.NFC));
  }

  private Object readResolve() { return create(string); }
}
