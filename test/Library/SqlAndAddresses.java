// The dates, times and exception of java.sql, and literal IP addresses. No name is looked up.
// RUN: %mincc -O0 --run %s | diff - %S/SqlAndAddresses.stdout

import java.io.*;
import java.net.*;
import java.sql.*;
import java.time.*;
import java.util.List;
import java.util.concurrent.Callable;

public class SqlAndAddresses {
  static void show(Callable<Object> action) {
    try {
      System.out.println(action.call());
    } catch (Exception failure) {
      System.out.println(failure);
    }
  }

  static void testSql() {
    for (String text : List.of("2024-2-30", "0099-12-01", "24-01-01", "2024-13-01", "2024-x-01"))
      show(() -> Date.valueOf(text) + " " + Date.valueOf(text).toLocalDate());
    for (String text : List.of("1:2:3", "25:61:00", "10:20", "1:2:", "1:x:3"))
      show(() -> Time.valueOf(text) + " " + Time.valueOf(text).toLocalTime());
    for (String time : List.of("1:2:3", "01:02:03.120", "1:2:3.000000001", "1:2:3.", "1:2", "",
                               "1:2:3.1234567890"))
      show(()
               -> Timestamp.valueOf("1969-7-20 " + time) + " " +
                      Timestamp.valueOf("1969-7-20 " + time).toLocalDateTime());
    Timestamp early = new Timestamp(-1), late = Timestamp.from(Instant.ofEpochSecond(0, -1));
    java.util.Date date = new java.util.Date(-1);
    show(()
             -> List.of(early.getTime(), early.getNanos(), late.toInstant(), early.before(late),
                        early.equals(date), date.equals(early), late.compareTo(date),
                        late.hashCode()));
    show(() -> new Date(0).getHours());
    show(() -> new Time(0).toInstant());
    show(() -> {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      List<Object> values =
          List.of(late, new Date(1), new Time(2), new java.awt.Rectangle(1, 2, 3, 4),
                  new java.awt.Dimension(5, 6));
      new ObjectOutputStream(bytes).writeObject(values);
      Object copy =
          new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
      return copy.equals(values) + " " + java.util.Arrays.hashCode(bytes.toByteArray());
    });
    SQLException first = new SQLException("first", "42000", 7, new Error("cause"));
    first.setNextException(new SQLException("second"));
    for (Throwable link : first)
      show(() -> link + " " + first.getSQLState() + " " + first.getErrorCode());
  }

  static String describeAddress(InetAddress address) {
    return address + " " + address.hashCode() + " " +
        List.of(address.isAnyLocalAddress(), address.isLoopbackAddress(),
                address.isLinkLocalAddress(), address.isSiteLocalAddress(),
                address.isMulticastAddress(), address.isMCGlobal(), address.isMCNodeLocal(),
                address.isMCLinkLocal(), address.isMCSiteLocal(), address.isMCOrgLocal());
  }

  static void testAddresses() {
    String literals = "0 127.1 010.0.0.1 172.31.0.1 169.254.1.1 224.0.0.1 230.1.1.1 239.193.0.1 "
                      + "4294967295 4294967296 1.2.3.256 1..2 0x7f.1 :: [::1] ::ffff:1.2.3.4 "
                      + "::1.2.3.4 fe80::1%3 fec0::ABCD ff05::2 1:2:3:4:5:6:7:8 1:2:3:4:5:6:7:: "
                      + "1:2:3:4::5:6:7:8 1::2::3 :1 12345:: [1.2.3.4] ::1%";
    for (String text : literals.split(" "))
      show(() -> describeAddress(InetAddress.ofLiteral(text)));
    show(() -> List.of(InetAddress.getByName("192.0.2.1"), InetAddress.getByName("[2001:db8::1]")));
    show(() -> InetAddress.getByName("[::x]"));
    show(() -> Inet4Address.ofPosixLiteral("0x7f.010"));
    show(() -> InetAddress.getByAddress("name", new byte[] {1, 2, 3, -4}).getHostName());
    show(() -> InetAddress.getByAddress(new byte[5]));
    show(() -> Inet6Address.getByAddress("name", new byte[16], 4));
    show(() -> InetAddress.getLoopbackAddress().equals(InetAddress.ofLiteral("127.0.0.1")));
  }

  public static void main(String[] args) {
    testSql();
    testAddresses();
  }
}
