package java.net;

/** The components of a URI, still escaped. An undefined component is null. */
final class UriComponents {
  String scheme;
  /** Null unless the URI is opaque. */
  String opaquePart;
  String authority;
  /** The next three are defined only for a server-based authority. */
  String userInfo;
  String host;
  int port = -1;
  /** Null only if the URI is opaque. */
  String path;
  String query;
  String fragment;

  void copyAuthority(UriComponents other) {
    authority = other.authority;
    userInfo = other.userInfo;
    host = other.host;
    port = other.port;
  }

  UriComponents copy() {
    UriComponents result = new UriComponents();
    result.scheme = scheme;
    result.opaquePart = opaquePart;
    result.copyAuthority(this);
    result.path = path;
    result.query = query;
    result.fragment = fragment;
    return result;
  }

  /** Escapes the characters that each component cannot have. Returns this object. */
  UriComponents quote() {
    opaquePart = quoteAfterAddress(opaquePart, "//[", PercentEncoding.ANY_COMPONENT);
    authority = quoteAfterAddress(authority, "[", PercentEncoding.SERVER);
    userInfo = quote(userInfo, PercentEncoding.USER_INFO);
    if (host != null && host.contains(":") && !host.startsWith("[") && !host.endsWith("]"))
      host = "[" + host + "]";
    path = quote(path, PercentEncoding.PATH);
    query = quote(query, PercentEncoding.ANY_COMPONENT);
    fragment = quote(fragment, PercentEncoding.ANY_COMPONENT);
    return this;
  }

  private static String quote(String text, String punctuation) {
    return text == null ? null : PercentEncoding.quote(text, punctuation);
  }

  /** Keeps an IPv6 address at the start of {@code text}, since its scope has a '%'. */
  private static String quoteAfterAddress(String text, String prefix, String punctuation) {
    if (text == null)
      return null;
    int end = text.startsWith(prefix) && text.contains(":") ? text.indexOf(']') + 1 : 0;
    return text.substring(0, end) + quote(text.substring(end), punctuation);
  }

  String format() {
    StringBuilder out = new StringBuilder();
    if (scheme != null)
      out.append(scheme).append(':');
    if (opaquePart != null)
      out.append(opaquePart);
    if (host != null)
      out.append("//")
          .append(userInfo == null ? "" : userInfo + "@")
          .append(host)
          .append(port == -1 ? "" : ":" + port);
    else if (authority != null)
      out.append("//").append(authority);
    if (path != null)
      out.append(path);
    if (query != null)
      out.append('?').append(query);
    if (fragment != null)
      out.append('#').append(fragment);
    return out.toString();
  }
}
