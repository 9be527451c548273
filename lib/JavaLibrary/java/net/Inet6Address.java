package java.net;

import java.util.StringJoiner;

/** An IPv6 address, with an optional scope. */
public final class Inet6Address extends InetAddress {
  /** Negative if there is no scope. */
  private final int scopeId;
  private final String interfaceName;

  Inet6Address(String hostName, byte[] address, int scopeId, String interfaceName) {
    super(hostName, address);
    this.scopeId = scopeId;
    this.interfaceName = interfaceName;
  }

  public static Inet6Address getByAddress(String host, byte[] address, int scopeId)
      throws UnknownHostException {
    if (address == null || address.length != 16)
      throw new UnknownHostException("addr is of illegal length");
    return new Inet6Address(removeBrackets(host), address.clone(), scopeId, null);
  }

  public static InetAddress ofLiteral(String text) {
    return text.contains(":") ? InetAddress.ofLiteral(text) : requireValid(null, text);
  }

  public int getScopeId() { return Math.max(scopeId, 0); }

  public boolean isIPv4CompatibleAddress() { return isZero(getAddress(), 12); }

  /** Parses a literal with optional brackets and scope. Returns null if it is invalid. */
  static InetAddress parseScoped(String text) throws UnknownHostException {
    String[] parts = removeBrackets(text).split("%", 2);
    byte[] address = AddressLiterals.parseIpv6(parts[0]);
    if (address == null)
      return null;
    InetAddress unscoped = create(null, address);
    if (parts.length == 1)
      return unscoped;
    String scope = parts[1];
    if (scope.isEmpty() || unscoped instanceof Inet4Address)
      return null;
    long number = AddressLiterals.parseNumber(scope, 10);
    if (number >= 0 && number <= Integer.MAX_VALUE)
      return new Inet6Address(null, address, (int)number, null);
    int index = NameService.findInterfaceIndex(scope);
    if (index == 0)
      throw new UnknownHostException("no such interface " + scope);
    return new Inet6Address(null, address, index, scope);
  }

  String formatAddress() {
    StringJoiner groups = new StringJoiner(":");
    for (int i = 0; i < 16; i += 2)
      groups.add(Integer.toHexString(getByte(i) << 8 | getByte(i + 1)));
    return groups + (interfaceName != null ? "%" + interfaceName
                     : scopeId >= 0        ? "%" + scopeId
                                           : "");
  }
}
