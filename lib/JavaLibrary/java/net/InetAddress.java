package java.net;

import java.io.Serializable;
import java.util.Arrays;
import java.util.Objects;

/** An IP address, and the host name that it was created from or resolves to. */
public sealed class InetAddress implements Serializable permits Inet4Address, Inet6Address {
  private final byte[] address;
  private String hostName;
  private transient String canonicalHostName;

  InetAddress(String hostName, byte[] address) {
    this.hostName = hostName;
    this.address = address;
  }

  public static InetAddress getByAddress(byte[] address) throws UnknownHostException {
    return getByAddress(null, address);
  }

  public static InetAddress getByAddress(String host, byte[] address) throws UnknownHostException {
    if (address == null || (address.length != 4 && address.length != 16))
      throw new UnknownHostException("addr is of illegal length");
    return create(removeBrackets(host), address.clone());
  }

  public static InetAddress getByName(String host) throws UnknownHostException {
    return getAllByName(host)[0];
  }

  public static InetAddress[] getAllByName(String host) throws UnknownHostException {
    if (host == null || host.isEmpty())
      return new InetAddress[] {getLoopbackAddress()};
    InetAddress literal = parseLiteral(host);
    if (literal != null)
      return new InetAddress[] {literal};
    if (host.startsWith("[") ||
        (host.contains(":") && (host.startsWith(":") || Character.digit(host.charAt(0), 16) >= 0)))
      throw new UnknownHostException(host + ": invalid IPv6 address literal");
    // The C library would accept these with another meaning than a decimal literal has.
    if (AddressLiterals.parseIpv4(host, true) != null)
      throw new UnknownHostException(host);
    return NameService.findAddresses(host);
  }

  public static InetAddress ofLiteral(String text) {
    try {
      return requireValid(parseLiteral(Objects.requireNonNull(text)), text);
    } catch (UnknownHostException invalidScope) {
      return requireValid(null, text);
    }
  }

  public static InetAddress getLoopbackAddress() {
    return new Inet4Address("localhost", new byte[] {127, 0, 0, 1});
  }

  public static InetAddress getLocalHost() throws UnknownHostException {
    String name = NameService.getLocalName();
    try {
      return name.equals("localhost") ? getLoopbackAddress() : NameService.findAddresses(name)[0];
    } catch (UnknownHostException cause) {
      UnknownHostException failure = new UnknownHostException(name + ": " + cause.getMessage());
      failure.initCause(cause);
      throw failure;
    }
  }

  public byte[] getAddress() { return address.clone(); }

  public String getHostName() {
    if (hostName == null)
      hostName = NameService.findName(this);
    return hostName;
  }

  public String getCanonicalHostName() {
    if (canonicalHostName == null)
      canonicalHostName = NameService.findName(this);
    return canonicalHostName;
  }

  public String getHostAddress() {
    return this instanceof Inet6Address ipv6
        ? ipv6.formatAddress()
        : getByte(0) + "." + getByte(1) + "." + getByte(2) + "." + getByte(3);
  }

  public boolean isAnyLocalAddress() { return isZero(address, address.length); }

  public boolean isLoopbackAddress() {
    return isIpv4() ? getByte(0) == 127 : isZero(address, 15) && address[15] == 1;
  }

  public boolean isLinkLocalAddress() {
    return isIpv4() ? hasPrefix(0xA9FE_0000, 16) : hasPrefix(0xFE80_0000, 10);
  }

  public boolean isSiteLocalAddress() {
    return isIpv4() ? getByte(0) == 10 || hasPrefix(0xAC10_0000, 12) || hasPrefix(0xC0A8_0000, 16)
                    : hasPrefix(0xFEC0_0000, 10);
  }

  public boolean isMulticastAddress() {
    return isIpv4() ? hasPrefix(0xE000_0000, 4) : getByte(0) == 0xFF;
  }

  public boolean isMCGlobal() {
    return isIpv4() ? isMulticastAddress() && getByte(0) != 239 && !isMCLinkLocal()
                    : hasMulticastScope(14);
  }

  public boolean isMCNodeLocal() { return !isIpv4() && hasMulticastScope(1); }

  public boolean isMCLinkLocal() {
    return isIpv4() ? hasPrefix(0xE000_0000, 24) : hasMulticastScope(2);
  }

  public boolean isMCSiteLocal() {
    return isIpv4() ? hasPrefix(0xEFFF_0000, 16) : hasMulticastScope(5);
  }

  public boolean isMCOrgLocal() {
    return isIpv4() ? hasPrefix(0xEFC0_0000, 14) : hasMulticastScope(8);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof InetAddress that && Arrays.equals(address, that.address);
  }

  @Override
  public int hashCode() {
    int hash = 0;
    for (int i = 0; i < address.length; i += 4)
      hash += isIpv4() ? getFirstWord()
                       : (address[i] << 24) + (address[i + 1] << 16) + (address[i + 2] << 8) +
                             address[i + 3];
    return hash;
  }

  @Override
  public String toString() {
    return (hostName == null ? "" : hostName) + "/" + getHostAddress();
  }

  /** Takes ownership of {@code address}. An IPv4-mapped address becomes an Inet4Address. */
  static InetAddress create(String host, byte[] address) {
    if (address.length == 4)
      return new Inet4Address(host, address);
    if (isZero(address, 10) && address[10] == -1 && address[11] == -1)
      return new Inet4Address(host, Arrays.copyOfRange(address, 12, 16));
    return new Inet6Address(host, address, -1, null);
  }

  static <T> T requireValid(T result, String literal) {
    if (result == null)
      throw new IllegalArgumentException("Invalid IP address literal: " + literal);
    return result;
  }

  static String removeBrackets(String host) {
    boolean hasBrackets = host != null && host.startsWith("[") && host.endsWith("]");
    return hasBrackets ? host.substring(1, host.length() - 1) : host;
  }

  static boolean isZero(byte[] bytes, int count) {
    return Arrays.equals(bytes, 0, count, new byte[count], 0, count);
  }

  int getByte(int index) { return address[index] & 0xFF; }

  private static InetAddress parseLiteral(String text) throws UnknownHostException {
    byte[] address = AddressLiterals.parseIpv4(text, false);
    return address != null ? new Inet4Address(null, address) : Inet6Address.parseScoped(text);
  }

  private boolean isIpv4() { return address.length == 4; }

  private int getFirstWord() {
    return getByte(0) << 24 | getByte(1) << 16 | getByte(2) << 8 | getByte(3);
  }

  private boolean hasPrefix(int prefix, int bitCount) {
    return (getFirstWord() ^ prefix) >>> 32 - bitCount == 0;
  }

  private boolean hasMulticastScope(int scope) {
    return isMulticastAddress() && (getByte(1) & 15) == scope;
  }
}
