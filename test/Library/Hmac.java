// HMAC and PBKDF2 of javax.crypto.
// RUN: %mincc -O0 --run %s | diff - %S/Hmac.stdout

import java.util.HexFormat;
import java.util.concurrent.Callable;
import javax.crypto.*;
import javax.crypto.spec.*;

public class Hmac {
  static void show(Callable<Object> action) {
    try {
      Object result = action.call();
      System.out.println(result instanceof byte[] bytes ? HexFormat.of().formatHex(bytes) : result);
    } catch (Exception failure) {
      System.out.println(failure);
    }
  }

  public static void main(String[] args) throws Exception {
    for (String digest : "MD5 SHA1 sha256 SHA384 SHA512/224 SHA3-256 SHA3-512".split(" ")) {
      Mac mac = Mac.getInstance("Hmac" + digest);
      for (int count : new int[] {1, 50}) {
        mac.init(new SecretKeySpec("key".repeat(count).getBytes(), "any"));
        mac.update((byte)count);
        show(() -> mac.doFinal("message".getBytes()));
      }
    }
    for (String name : new String[] {"PBKDF2WithHmacSHA1", "PBKDF2WithHmacSHA256", "PBKDF2"})
      show(()
               -> SecretKeyFactory.getInstance(name)
                      .generateSecret(
                          new PBEKeySpec("pässword".toCharArray(), new byte[8], 100, 360))
                      .getEncoded());
    show(() -> Mac.getInstance("HmacSHA256").doFinal());
    show(() -> Mac.getInstance("Hmac"));
    show(() -> new SecretKeySpec(new byte[0], "any"));
    show(() -> new SecretKeySpec(new byte[] {1, 2, 3}, "Any").hashCode());
  }
}
