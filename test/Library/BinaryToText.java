// MIME lines and streams of Base64, HexFormat, and the parsing of UUIDs.
// RUN: %run-configurations %s %S/Inputs/Show.java

import java.io.*;
import java.util.*;

public class BinaryToText {
  public static void main(String[] arguments) throws IOException {
    Base64.Encoder encoder = Base64.getMimeEncoder(9, new byte[] {'.'});
    for (String text : List.of("", "a", "abcdef", "abcdefg", "abcdefghijklmn")) {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      try (OutputStream out = encoder.withoutPadding().wrap(bytes)) {
        for (byte value : text.getBytes())
          out.write(value);
      }
      Show.values(encoder.encodeToString(text.getBytes()), bytes);
    }
    for (String text : List.of("YW.Jj", "YQ==.", "YQ==Y", "YQ=", "YWJjZ", "=", "YWI", "Y")) {
      for (Base64.Decoder decoder : List.of(Base64.getDecoder(), Base64.getMimeDecoder())) {
        Show.outcome(() -> new String(decoder.decode(text)));
        Show.outcome(
            ()
                -> new String(
                    decoder.wrap(new ByteArrayInputStream(text.getBytes())).readAllBytes()));
      }
    }
    HexFormat format = HexFormat.ofDelimiter(", ").withPrefix("#").withUpperCase();
    Show.values(format, format.formatHex(new byte[] {1, -2}), format.toHexDigits(-1L, 3),
                HexFormat.fromHexDigits("fFfFfFfF"));
    for (String text : List.of("#01, #fe", "#01; #fe", "#0g", "#1"))
      Show.outcome(() -> Arrays.toString(format.parseHex(text)));
    Show.outcome(() -> HexFormat.of().parseHex("123"));
    for (String text :
         List.of("123e4567-e89b-12d3-a456-426614174000", "1-2-3-4-5", "1-2-3-4", "1-2-3-4-g")) {
      Show.outcome(() -> {
        UUID id = UUID.fromString(text);
        Show.values(id, id.variant());
        return id.timestamp() + " " + id.clockSequence() + " " + id.node();
      });
    }
    Show.values(UUID.nameUUIDFromBytes(new byte[] {1}));
  }
}
