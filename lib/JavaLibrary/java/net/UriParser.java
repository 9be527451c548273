package java.net;

import static java.net.PercentEncoding.ANY_COMPONENT;

/** Parses a URI reference, by the grammar of RFC 2396 with the deviations that URI documents. */
final class UriParser extends UriScanner {
  private final UriComponents result = new UriComponents();
  private final boolean requiresServer;

  UriParser(String text, boolean requiresServer) {
    super(text, 0, text.length());
    this.requiresServer = requiresServer;
  }

  // reference = [ scheme ":" ] ( hierarchical-part | opaque-part ) [ "#" fragment ]
  UriComponents parse() throws URISyntaxException {
    int colon = findAny(":/?#");
    if (text.startsWith(":", colon)) {
      if (colon == 0)
        throw createError("Expected scheme name", 0);
      result.scheme =
          take(colon, PercentEncoding.isLetter(text.charAt(0)) ? findEndOfWord("+-.") : 0,
               "scheme name");
      position++;
    }
    if (result.scheme == null || isAt('/'))
      parseHierarchicalPart();
    else if (findAny("#") == position)
      throw createError("Expected scheme-specific part", position);
    else
      result.opaquePart = takeComponent(findAny("#"), ANY_COMPONENT, "opaque part");
    if (accept("#"))
      result.fragment = takeComponent(end, ANY_COMPONENT, "fragment");
    return result;
  }

  // hierarchical-part = [ "//" authority ] path [ "?" query ]
  private void parseHierarchicalPart() throws URISyntaxException {
    if (accept("//")) {
      if (position == end)
        throw createError("Expected authority", position);
      if (findAny("/?#") > position)
        parseAuthority(findAny("/?#"));
    }
    result.path = takeComponent(findAny("?#"), PercentEncoding.PATH, "path");
    if (accept("?"))
      result.query = takeComponent(findAny("#"), ANY_COMPONENT, "query");
  }

  // authority = server | registry-name
  private void parseAuthority(int limit) throws URISyntaxException {
    String serverCharacters = PercentEncoding.SERVER + (isAt(']') ? "" : "%");
    boolean mayBeServer = findEndOfComponent(serverCharacters, limit) == limit;
    int registryEnd = findEndOfComponent(PercentEncoding.REGISTRY_NAME, limit);
    if (mayBeServer) {
      try {
        result.copyAuthority(new ServerParser(text, position, limit).parse());
      } catch (URISyntaxException failure) {
        if (requiresServer || registryEnd < limit)
          throw failure;
      }
    }
    result.authority = take(limit, mayBeServer ? limit : registryEnd, "authority");
  }
}
