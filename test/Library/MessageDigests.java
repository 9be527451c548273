// Each digest of messages of every length around its block size, and an unknown algorithm.
// RUN: %run-configurations %s %S/Inputs/Show.java

import java.io.*;
import java.math.BigInteger;
import java.security.*;
import java.util.List;

public class MessageDigests {
  static String computeDigest(String algorithm, String text) throws NoSuchAlgorithmException {
    byte[] digest = MessageDigest.getInstance(algorithm).digest(text.getBytes());
    return new BigInteger(1, digest).toString(16);
  }

  /** Each message follows the digest of the previous one, and is added in several parts. */
  static String computeChain(String algorithm) throws Exception {
    MessageDigest digest = MessageDigest.getInstance(algorithm);
    var stream = new DigestOutputStream(OutputStream.nullOutputStream(), digest);
    for (int length = 0; length < 400; length++) {
      stream.write(digest.digest());
      stream.write(length);
      stream.write(new byte[length]);
    }
    MessageDigest copy = (MessageDigest)digest.clone();
    return copy + " " + new BigInteger(1, copy.digest()).toString(36) + " " +
        MessageDigest.isEqual(digest.digest(), copy.digest());
  }

  public static void main(String[] arguments) {
    for (String algorithm :
         List.of("md5", "SHA", "SHA-224", "SHA-256", "SHA-384", "SHA-512", "SHA-512/224",
                 "SHA-512/256", "SHA3-224", "SHA3-512", "SHAKE128-256", "SHAKE256-512"))
      Show.outcome(() -> computeChain(algorithm));
    Show.outcome(() -> MessageDigest.getInstance("MD5").digest(new byte[20], 0, 15));
    for (String algorithm : List.of("MD5", "SHA-1", "SHA-256", "unknown"))
      for (String text : List.of("abc", "x".repeat(120)))
        Show.outcome(() -> computeDigest(algorithm, text));
  }
}
