package java.security;

import java.io.Serializable;

/** A cryptographic key. */
public interface Key extends Serializable {
  String getAlgorithm();

  String getFormat();

  byte[] getEncoded();
}
