// The text of a UUID, and the version of a random one.
// RUN: %run-configurations %s %S/Inputs/Show.java

import java.util.UUID;

public class Uuids {
  public static void main(String[] arguments) {
    Show.values(new UUID(-2, 0x123456789AL), UUID.randomUUID().version());
  }
}
