package java.nio.file;

/** How a traversal continues after a call of a FileVisitor. */
public enum FileVisitResult { CONTINUE, TERMINATE, SKIP_SUBTREE, SKIP_SIBLINGS }
