package java.io;

/** A marker only: the library has no object streams. */
public interface Serializable {}
