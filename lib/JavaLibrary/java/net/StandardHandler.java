package java.net;

import java.io.File;
import java.io.IOException;
import mincc.Support;

/** The handler of the JDK's own protocols. It parses them all, and opens only local files. */
class StandardHandler extends URLStreamHandler {
  private final int defaultPort;

  StandardHandler(int defaultPort) { this.defaultPort = defaultPort; }

  static URLStreamHandler forProtocol(String protocol) throws MalformedURLException {
    return switch (protocol) {
      case "file", "jmod", "jrt", "mailto" -> new StandardHandler(-1);
      case "ftp" -> new StandardHandler(21);
      case "http" -> new StandardHandler(80);
      case "https" -> new StandardHandler(443);
      case "jar" -> new JarHandler();
      default -> throw new MalformedURLException("unknown protocol: " + protocol);
    };
  }

  static boolean isLocalFile(URL url) {
    return url.protocol.equals("file") &&
        (url.host == null || url.host.isEmpty() || url.host.equals("~") ||
         url.host.equalsIgnoreCase("localhost"));
  }

  @Override
  protected URLConnection openConnection(URL url) throws IOException {
    if (!isLocalFile(url))
      Support.unsupported("opening the URL '" + url + "', which is not a local file");
    return new FileConnection(url, new File(PercentEncoding.decode(url.path, false)));
  }

  @Override
  protected void parseURL(URL url, String spec, int start, int limit) {
    if (!url.protocol.equals("mailto"))
      super.parseURL(url, spec, start, limit);
    else if (spec.substring(start, limit).isBlank())
      throw new RuntimeException("No email address");
    else
      setURL(url, url.protocol, "", url.port, spec.substring(start, limit), null);
  }

  @Override
  protected int getDefaultPort() {
    return defaultPort;
  }

  @Override
  protected boolean hostsEqual(URL left, URL right) {
    return (isLocalFile(left) && isLocalFile(right)) || super.hostsEqual(left, right);
  }

  @Override
  void checkAuthority(URL url) {
    if (url.host == null || !url.host.startsWith("[") || !url.host.endsWith("]"))
      rejectCharacters(url.host, ":/?#[]@ \\", "host");
    else if (!ServerParser.isIpv6Literal(url.host))
      throw new IllegalArgumentException("Unrecognized IPv6 address format");
    rejectCharacters(url.userInfo, "/?#[]\\", "user-info");
    if (url.userInfo == null && (url.host == null || url.host.isEmpty()))
      rejectCharacters(url.authority, "/?#\\", "authority");
  }

  /** Also rejects control characters. {@code text} may be null. */
  private static void rejectCharacters(String text, String illegal, String componentName) {
    for (int i = 0; text != null && i < text.length(); i++) {
      char c = text.charAt(i);
      if (c < ' ' || c == 0x7F || illegal.indexOf(c) >= 0)
        throw new IllegalArgumentException("Illegal character found in " + componentName + ": " +
                                           describe(c));
    }
  }

  private static String describe(char c) {
    return switch (c) {
      case '\n' -> "LF";
      case '\r' -> "CR";
      default -> c < ' ' || c == 0x7F ? "control char (code=" + (int)c + ")" : "'" + c + "'";
    };
  }
}
