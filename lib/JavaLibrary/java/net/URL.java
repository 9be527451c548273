package java.net;

import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.util.Locale;
import java.util.Objects;
import mincc.Internal;

/** A URL, whose protocol has a handler that parses and opens it. */
public final class URL implements Serializable {
  private static volatile URLStreamHandlerFactory factory;

  // The handler sets these while the constructor runs.
  String protocol;
  String host;
  int port = -1;
  String authority;
  String userInfo;
  String path;
  String query;
  String ref;
  transient URLStreamHandler handler;

  @Deprecated
  public URL(String protocol, String host, String file) throws MalformedURLException {
    this(protocol, host, -1, file);
  }

  @Deprecated
  public URL(String protocol, String host, int port, String file) throws MalformedURLException {
    this(protocol, host, port, file, null);
  }

  @Deprecated
  public URL(String protocol, String host, int port, String file, URLStreamHandler handler)
      throws MalformedURLException {
    this.protocol = protocol.toLowerCase(Locale.ROOT);
    if (host != null) {
      if (port < -1)
        throw new MalformedURLException("Invalid port number :" + port);
      this.host = host.contains(":") && !host.startsWith("[") ? "[" + host + "]" : host;
      this.port = port;
      authority = port == -1 ? this.host : this.host + ":" + port;
    }
    int refStart = file.indexOf('#');
    ref = refStart < 0 ? null : file.substring(refStart + 1);
    setFile(refStart < 0 ? file : file.substring(0, refStart));
    this.handler = handler != null ? handler : findHandler(this.protocol);
    try {
      this.handler.validate(this);
    } catch (RuntimeException failure) {
      throw new MalformedURLException(failure.getMessage());
    }
  }

  @Deprecated
  public URL(String spec) throws MalformedURLException {
    this(null, spec);
  }

  @Deprecated
  public URL(URL context, String spec) throws MalformedURLException {
    this(context, spec, null);
  }

  @Deprecated
  public URL(URL context, String spec, URLStreamHandler handler) throws MalformedURLException {
    this.handler = handler;
    try {
      parse(context, spec);
    } catch (RuntimeException failure) {
      MalformedURLException wrapper = new MalformedURLException(failure.getMessage());
      wrapper.initCause(failure);
      throw wrapper;
    }
  }

  /** Creates a {@code file:} URL from a path that is already escaped. */
  URL(String path, URLStreamHandler handler) {
    this.handler = handler;
    this.path = path;
    protocol = "file";
    host = "";
  }

  public static URL of(URI uri, URLStreamHandler handler) throws MalformedURLException {
    if (!uri.isAbsolute())
      throw new IllegalArgumentException("URI is not absolute");
    String protocol = uri.getScheme().toLowerCase(Locale.ROOT);
    if (protocol.equals("url"))
      throw new MalformedURLException("unknown protocol: url");
    if (handler != null && !canOverrideHandler(protocol))
      throw new IllegalArgumentException("Can't override URLStreamHandler for protocol " +
                                         protocol);
    return new URL((URL)null, uri.toString(), handler);
  }

  /** Returns the URL of the embedded resource with this index, which was found as {@code name}. */
  @Internal
  public static URL ofResource(int index, String name) {
    return ResourceHandler.createUrl(index, name.isEmpty() || name.endsWith("/"));
  }

  private void parse(URL context, String spec) throws MalformedURLException {
    int limit = spec.length();
    while (limit > 0 && spec.charAt(limit - 1) <= ' ')
      limit--;
    int start = limit - spec.trim().length();
    if (spec.regionMatches(true, start, "url:", 0, 4))
      start += 4;
    int colon = start;
    while (colon < limit && (Character.isLetterOrDigit(spec.charAt(colon)) ||
                             "+-.".indexOf(spec.charAt(colon)) >= 0))
      colon++;
    if (spec.startsWith(":", colon) && Character.isLetter(spec.charAt(start))) {
      protocol = spec.substring(start, colon).toLowerCase(Locale.ROOT);
      start = colon + 1;
    }
    int refStart = spec.indexOf('#', start);
    if (refStart >= 0) {
      ref = spec.substring(refStart + 1, limit);
      limit = refStart;
    }
    if (context != null && (protocol == null || protocol.equalsIgnoreCase(context.protocol)))
      inherit(context, start == limit);
    if (protocol == null)
      throw new MalformedURLException("no protocol: " + spec);
    if (handler == null)
      handler = findHandler(protocol);
    handler.parseURL(this, spec, start, limit);
  }

  private void inherit(URL context, boolean isSameDocument) {
    if (handler == null)
      handler = context.handler;
    // RFC 2396 5.2 allows a relative reference to repeat the scheme of a hierarchical base.
    if (protocol != null && (context.path == null || !context.path.startsWith("/")))
      return;
    protocol = context.protocol;
    host = context.host;
    port = context.port;
    authority = context.authority;
    userInfo = context.userInfo;
    path = context.path;
    if (isSameDocument) {
      query = context.query;
      ref = ref != null ? ref : context.ref;
    }
  }

  private static boolean canOverrideHandler(String protocol) {
    return !protocol.equals("file") && !protocol.equals("jrt");
  }

  private static URLStreamHandler findHandler(String protocol) throws MalformedURLException {
    URLStreamHandler handler = factory != null && canOverrideHandler(protocol)
                                   ? factory.createURLStreamHandler(protocol)
                                   : null;
    return handler != null ? handler : StandardHandler.forProtocol(protocol);
  }

  public static synchronized void setURLStreamHandlerFactory(URLStreamHandlerFactory newFactory) {
    if (factory != null)
      throw new Error("factory already defined");
    factory = newFactory;
  }

  void setFile(String file) {
    int queryStart = file.lastIndexOf('?');
    path = queryStart < 0 ? file : file.substring(0, queryStart);
    query = queryStart < 0 ? null : file.substring(queryStart + 1);
  }

  String getPathAndQuery() { return query == null ? path : path + "?" + query; }

  public String getProtocol() { return protocol; }

  public String getHost() { return host; }

  public int getPort() { return port; }

  public int getDefaultPort() { return handler.getDefaultPort(); }

  public String getAuthority() { return authority; }

  public String getUserInfo() { return userInfo; }

  public String getPath() {
    handler.preparePath(true);
    return path;
  }

  public String getFile() {
    handler.preparePath(true);
    return getPathAndQuery();
  }

  public String getQuery() { return query; }

  public String getRef() { return ref; }

  @Override
  public boolean equals(Object other) {
    return other instanceof URL url && handler.equals(this, url);
  }

  @Override
  public synchronized int hashCode() {
    return handler.hashCode(this);
  }

  public boolean sameFile(URL other) {
    return handler.sameFile(this, Objects.requireNonNull(other));
  }

  @Override
  public String toString() {
    return toExternalForm();
  }

  public String toExternalForm() {
    handler.preparePath(false);
    return handler.toExternalForm(this);
  }

  public URI toURI() throws URISyntaxException {
    handler.preparePath(true);
    return new URI(toString());
  }

  public URLConnection openConnection() throws IOException { return handler.openConnection(this); }

  public final InputStream openStream() throws IOException {
    return openConnection().getInputStream();
  }

  private Object writeReplace() {
    handler.preparePath(false);
    return this;
  }

  private Object readResolve() throws MalformedURLException {
    handler = findHandler(protocol);
    return this;
  }
}
