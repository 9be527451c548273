package java.net;

import java.io.IOException;
import java.util.Locale;
import java.util.Objects;

/** Parses, compares and opens the URLs of one protocol. Hosts are compared by name. */
public abstract class URLStreamHandler {
  public URLStreamHandler() {}

  protected abstract URLConnection openConnection(URL url) throws IOException;

  protected void parseURL(URL url, String spec, int start, int limit) {
    UrlParser parsed = new UrlParser(url, spec, start, limit);
    parsed.parse();
    setURL(url, url.protocol, parsed.host, parsed.port, parsed.authority, parsed.userInfo,
           parsed.path, parsed.query, url.ref);
  }

  protected int getDefaultPort() { return -1; }

  protected boolean equals(URL left, URL right) {
    return Objects.equals(left.ref, right.ref) && sameFile(left, right);
  }

  protected int hashCode(URL url) {
    int hostHash = url.host == null ? 0 : url.host.toLowerCase(Locale.ROOT).hashCode();
    return url.protocol.hashCode() + hostHash + Objects.hashCode(url.getPathAndQuery()) +
        getEffectivePort(url) + Objects.hashCode(url.ref);
  }

  protected boolean sameFile(URL left, URL right) {
    return left.protocol.equalsIgnoreCase(right.protocol) &&
        Objects.equals(left.getPathAndQuery(), right.getPathAndQuery()) &&
        getEffectivePort(left) == getEffectivePort(right) && hostsEqual(left, right);
  }

  private static int getEffectivePort(URL url) {
    return url.port != -1 ? url.port : url.getDefaultPort();
  }

  protected boolean hostsEqual(URL left, URL right) {
    return left.host == null ? right.host == null : left.host.equalsIgnoreCase(right.host);
  }

  protected String toExternalForm(URL url) {
    UriComponents parts = new UriComponents();
    parts.scheme = url.protocol;
    parts.authority = "".equals(url.authority) ? null : url.authority;
    parts.path = url.path;
    parts.query = url.query;
    parts.fragment = url.ref;
    return parts.format();
  }

  protected void setURL(URL url, String protocol, String host, int port, String authority,
                        String userInfo, String path, String query, String ref) {
    if (url.handler != this)
      throw new SecurityException("handler for url different from this handler");
    url.host = host;
    url.port = port;
    url.authority = authority;
    url.userInfo = userInfo;
    url.path = path;
    url.query = query;
    url.ref = ref;
    checkAuthority(url);
  }

  @Deprecated
  protected void setURL(URL url, String protocol, String host, int port, String file, String ref) {
    boolean hasHost = host != null && !host.isEmpty();
    int at = hasHost ? host.lastIndexOf('@') : -1;
    int queryStart = file == null ? -1 : file.lastIndexOf('?');
    setURL(url, protocol, at < 0 ? host : host.substring(at + 1), port,
           hasHost ? host + (port == -1 ? "" : ":" + port) : null,
           at < 0 ? null : host.substring(0, at),
           queryStart < 0 ? file : file.substring(0, queryStart),
           queryStart < 0 ? null : file.substring(queryStart + 1), ref);
  }

  /**
   * Throws IllegalArgumentException if the protocol does not allow the authority of {@code url}.
   */
  void checkAuthority(URL url) {}

  /** Throws an unchecked exception if {@code url}, which was not parsed, is invalid. */
  void validate(URL url) { checkAuthority(url); }

  /**
   * Is called before a program obtains the path of a URL. {@code isRequired} is false if the
   * program may only display it.
   */
  void preparePath(boolean isRequired) {}
}
