package java.nio.file;

/** The option to operate on a symbolic link instead of its target. */
public enum LinkOption implements OpenOption, CopyOption { NOFOLLOW_LINKS }
