package java.net;

/** Parses URLs of the form {@code jar:URL!/ENTRY}. */
final class JarHandler extends StandardHandler {
  JarHandler() { super(-1); }

  @Override
  protected void parseURL(URL url, String spec, int start, int limit) {
    String file = spec.substring(start, limit);
    if (url.path == null)
      checkFile(file);
    else
      file = resolve(url.getPathAndQuery(), file);
    setURL(url, url.protocol, "", -1, file, url.ref);
  }

  @Override
  void validate(URL url) {
    super.validate(url);
    rejectNestedJar(url.path);
  }

  private static void rejectNestedJar(String file) {
    if (file.regionMatches(true, 0, "jar:", 0, 4))
      throw new NullPointerException("Nested JAR URLs are not supported");
  }

  private static void checkFile(String file) {
    rejectNestedJar(file);
    int separator = file.lastIndexOf("!/");
    if (separator < 0)
      throw new NullPointerException("no !/ in spec");
    try {
      new URL(file.substring(0, separator));
    } catch (MalformedURLException failure) {
      throw new NullPointerException("invalid url:");
    }
  }

  private static String resolve(String base, String relative) {
    if (relative.isEmpty())
      return base;
    int entryStart = base.lastIndexOf("!/") + 1;
    String directory =
        relative.startsWith("/") ? "" : base.substring(entryStart, base.lastIndexOf('/') + 1);
    String entry = UrlParser.removeDotSegments(directory + relative);
    return base.substring(0, entryStart) + entry;
  }
}
