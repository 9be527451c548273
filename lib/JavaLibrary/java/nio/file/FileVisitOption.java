package java.nio.file;

/** The option to follow symbolic links in a traversal. */
public enum FileVisitOption { FOLLOW_LINKS }
