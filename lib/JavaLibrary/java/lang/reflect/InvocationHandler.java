package java.lang.reflect;

/** Implements the methods of a {@link Proxy}. */
public interface InvocationHandler {
  Object invoke(Object proxy, Method method, Object[] arguments) throws Throwable;

  static Object invokeDefault(Object proxy, Method method, Object... arguments) throws Throwable {
    if (!Proxy.isProxyClass(proxy.getClass()))
      throw new IllegalArgumentException("'proxy' is not a proxy instance");
    if (!method.isDefault())
      throw new IllegalArgumentException("\"" + method + "\" is not a default method");
    return method.invokeDefault(proxy, arguments);
  }
}
