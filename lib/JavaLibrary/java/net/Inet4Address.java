package java.net;

/** An IPv4 address. */
public final class Inet4Address extends InetAddress {
  Inet4Address(String hostName, byte[] address) { super(hostName, address); }

  public static Inet4Address ofLiteral(String text) {
    return new Inet4Address(null, requireValid(AddressLiterals.parseIpv4(text, false), text));
  }

  public static Inet4Address ofPosixLiteral(String text) {
    return new Inet4Address(null, requireValid(AddressLiterals.parseIpv4(text, true), text));
  }
}
