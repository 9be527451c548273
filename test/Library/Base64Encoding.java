// Base64 encoding and decoding, with and without padding, and invalid input.
// RUN: %run-configurations %s %S/Inputs/Show.java

import java.util.*;

public class Base64Encoding {
  public static void main(String[] arguments) {
    byte[] bytes = {-5, -1, 0, 77};
    Show.values(Base64.getEncoder().encodeToString(bytes),
                Base64.getUrlEncoder().withoutPadding().encodeToString(bytes));
    for (String text : List.of("+/8ATQ==", "+/8ATQ", "+/8ATQ=", "+/8AT", "a-b=", "YQ==YQ=="))
      Show.outcome(() -> HexFormat.ofDelimiter(":").formatHex(Base64.getDecoder().decode(text)));
  }
}
