package java.nio.file;

/** The kinds of access to a file. */
public enum AccessMode { READ, WRITE, EXECUTE }
