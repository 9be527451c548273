package java.net;

/** Supplies the handlers of a program's own protocols. */
public interface URLStreamHandlerFactory {
  URLStreamHandler createURLStreamHandler(String protocol);
}
