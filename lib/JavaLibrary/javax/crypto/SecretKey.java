package javax.crypto;

import java.security.Key;

/** A symmetric key. */
public interface SecretKey extends Key {}
