package java.security.spec;

/** The material from which a key is derived. */
public interface KeySpec {}
