package java.nio.file;

/** An option for copying or moving a file. */
public interface CopyOption {}
