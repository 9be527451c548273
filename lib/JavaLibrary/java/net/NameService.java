package java.net;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import mincc.Posix;
import mincc.Symbol;

/** Host and interface names, from the C library. */
final class NameService {
  /** The size of an address in the native calls, which map IPv4 addresses into IPv6. */
  private static final int ADDRESS_SIZE = 16;
  private static final int MAX_ADDRESS_COUNT = 256;
  private static final int NI_MAXHOST = 1025;

  private NameService() {}

  /** Returns the distinct addresses of {@code host}, those of IPv4 first. */
  static InetAddress[] findAddresses(String host) throws UnknownHostException {
    if (host.indexOf(0) >= 0)
      throw new UnknownHostException("NUL character not allowed in hostname");
    byte[] bytes = new byte[ADDRESS_SIZE * MAX_ADDRESS_COUNT];
    int length = getaddrinfo(Posix.encodePath(host), bytes, bytes.length);
    if (length < 0)
      throw new UnknownHostException(host + ": " +
                                     Posix.decodePath(bytes, describeError(length, bytes, 256)));
    LinkedHashSet<InetAddress> addresses = new LinkedHashSet<>();
    ArrayList<InetAddress> ipv6Addresses = new ArrayList<>();
    for (int i = 0; i < length; i += ADDRESS_SIZE) {
      InetAddress address =
          InetAddress.create(host, Arrays.copyOfRange(bytes, i, i + ADDRESS_SIZE));
      (address instanceof Inet4Address ? addresses : ipv6Addresses).add(address);
    }
    addresses.addAll(ipv6Addresses);
    return addresses.toArray(new InetAddress[0]);
  }

  /** Returns the name of {@code address} if that name resolves to it, and otherwise its text. */
  static String findName(InetAddress address) {
    byte[] bytes = address.getAddress();
    byte[] buffer = new byte[NI_MAXHOST];
    int length = getnameinfo(bytes, bytes.length, buffer, buffer.length);
    String name = Posix.decodePath(buffer, length);
    try {
      boolean isConfirmed = length > 0 && Arrays.asList(findAddresses(name)).contains(address);
      return isConfirmed ? name : address.getHostAddress();
    } catch (UnknownHostException failure) {
      return address.getHostAddress();
    }
  }

  static String getLocalName() {
    byte[] buffer = new byte[NI_MAXHOST];
    return Posix.decodePath(buffer, gethostname(buffer, buffer.length));
  }

  /** Returns 0 if there is no such interface. */
  static int findInterfaceIndex(String name) { return findInterfaceIndex(Posix.encodePath(name)); }

  /** Returns the number of bytes written, or a negative argument for describeError. */
  @Symbol("mincc_java_getaddrinfo")
  private static native int getaddrinfo(byte[] host, byte[] destination, int capacity);

  @Symbol("mincc_java_gai_strerror")
  private static native int describeError(int error, byte[] destination, int capacity);

  /** Returns the length of the name, which is 0 if {@code address} has none. */
  @Symbol("mincc_java_getnameinfo")
  private static native int getnameinfo(byte[] address, int size, byte[] destination, int capacity);

  @Symbol("mincc_java_gethostname")
  private static native int gethostname(byte[] destination, int capacity);

  @Symbol("mincc_java_if_nametoindex") private static native int findInterfaceIndex(byte[] name);
}
