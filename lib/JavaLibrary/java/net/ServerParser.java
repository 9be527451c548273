package java.net;

/** Parses a server-based authority, with a host name or an IPv4 or IPv6 (RFC 2732) address. */
final class ServerParser extends UriScanner {
  private static final String DIGITS = "0123456789";
  private static final int IPV6_GROUP_COUNT = 8;

  /** The number of 16-bit groups of an IPv6 address that have been read. */
  private int groupCount;

  ServerParser(String text, int position, int end) { super(text, position, end); }

  /** Returns true if {@code host}, which starts with a bracket, is an IPv6 address in brackets. */
  static boolean isIpv6Literal(String host) {
    ServerParser parser = new ServerParser(host, 1, host.length());
    try {
      parser.parseBracketedAddress();
    } catch (URISyntaxException failure) {
      return false;
    }
    return parser.position == host.length();
  }

  // server = [ user-info "@" ] ( "[" ipv6 [ "%" scope ] "]" | ipv4 | host-name ) [ ":" [ port ] ]
  UriComponents parse() throws URISyntaxException {
    UriComponents result = new UriComponents();
    if (findAny("@") < end) {
      result.userInfo = takeComponent(findAny("@"), PercentEncoding.USER_INFO, "user info");
      position++;
    }
    int start = position;
    if (accept("[")) {
      parseBracketedAddress();
    } else if (!acceptIpv4() || (position < end && !isAt(':'))) {
      position = start;
      parseHostName();
    }
    result.host = text.substring(start, position);
    if (accept(":") && position < end)
      result.port = parsePort();
    if (position < end)
      throw createError("Expected port number", position);
    return result;
  }

  private int parsePort() throws URISyntaxException {
    int start = position;
    try {
      return Integer.parseInt(take(end, findNone(DIGITS), "port number"));
    } catch (NumberFormatException overflow) {
      throw createError("Malformed port number", start);
    }
  }

  // host-name = label { "." label } [ "." ], where the last of several labels starts with a letter
  private void parseHostName() throws URISyntaxException {
    String illegalCharacter = "Illegal character in hostname";
    int start = position;
    int lastLabel = -1;
    while (findEndOfWord("") > position) {
      lastLabel = position;
      position = findEndOfWord("-");
      if (text.charAt(position - 1) == '-')
        throw createError(illegalCharacter, position - 1);
      if (!accept("."))
        break;
    }
    if (position < end && !isAt(':'))
      throw createError(illegalCharacter, position);
    if (lastLabel < 0)
      throw createError("Expected hostname", start);
    if (lastLabel > start && !PercentEncoding.isLetter(text.charAt(lastLabel)))
      throw createError(illegalCharacter, lastLabel);
  }

  /** Reads four decimal bytes. After a failure, the cursor is at the offending character. */
  private boolean acceptIpv4() {
    for (int i = 0; i < 4; i++) {
      if (i > 0 && !accept("."))
        return false;
      int limit = findNone(DIGITS);
      int value = 0;
      for (int digit = position; digit < limit && value <= 255; digit++)
        value = value * 10 + text.charAt(digit) - '0';
      if (limit == position || value > 255)
        return false;
      position = limit;
    }
    return true;
  }

  private void parseBracketedAddress() throws URISyntaxException {
    int bracket = findAny("]");
    if (bracket == position || bracket == end)
      throw createError("Expected closing bracket for IPv6 address", bracket);
    int addressEnd = isAt('%') ? bracket : findAny("%]");
    new ServerParser(text, position, addressEnd).parseIpv6();
    position = addressEnd;
    if (accept("%")) {
      if (position == bracket)
        throw createError("scope id expected", -1);
      take(bracket, findEndOfWord("_."), "scope id");
    }
    position++;
  }

  // ipv6 = groups [ ":" ipv4 ] | [ groups ] "::" [ groups [ ":" ipv4 ] | ipv4 ]
  private void parseIpv6() throws URISyntaxException {
    int start = position;
    boolean hasGroups = acceptGroups();
    boolean isCompressed = accept("::");
    if (isCompressed) {
      if (position < end && (!acceptGroups() || accept(":")))
        parseEmbeddedIpv4("hex digits or IPv4 address");
    } else if (hasGroups && accept(":")) {
      parseEmbeddedIpv4("IPv4 address");
    }
    if (position < end || (isCompressed && groupCount == IPV6_GROUP_COUNT))
      throw createError("Malformed IPv6 address", start);
    if (groupCount > IPV6_GROUP_COUNT)
      throw createError("IPv6 address too long", start);
    if (!isCompressed && groupCount < IPV6_GROUP_COUNT)
      throw createError("IPv6 address too short", start);
  }

  /** Reads hexadecimal groups, up to a "::" or to the colon before an IPv4 address. */
  private boolean acceptGroups() throws URISyntaxException {
    int start = position;
    int groupsEnd = start;
    do {
      int limit = findNone(DIGITS + "abcdefABCDEF");
      if (limit == position && position > start && !isAt(':'))
        throw createError("Expected digits for an IPv6 address", position);
      if (limit == position || (limit < end && text.charAt(limit) == '.'))
        break;
      if (limit > position + 4)
        throw createError("IPv6 hexadecimal digit sequence too long", position);
      groupCount++;
      position = groupsEnd = limit;
    } while (accept(":"));
    position = groupsEnd;
    return position > start;
  }

  private void parseEmbeddedIpv4(String expected) throws URISyntaxException {
    if (position == end || findNone(DIGITS + ".") < end)
      throw createError("Expected " + expected, position);
    if (!acceptIpv4() || position < end)
      throw createError("Malformed IPv4 address", position);
    groupCount += 2;
  }
}
