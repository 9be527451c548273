package java.nio.file;

/** The supertype of Path that a WatchService would use. */
public interface Watchable {}
