package java.util;

/** The supertype of the interfaces of event listeners. */
public interface EventListener {}
