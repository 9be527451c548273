package java.nio.file;

/** An option for opening a file. */
public interface OpenOption {}
