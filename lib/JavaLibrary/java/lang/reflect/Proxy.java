package java.lang.reflect;

import java.io.Serializable;
import java.util.Arrays;
import java.util.Objects;
import mincc.ClassTable;
import mincc.Cold;
import mincc.Internal;
import mincc.Metadata;
import mincc.MetadataReader;
import mincc.OutOfLine;
import mincc.Support;

/** The superclass of the proxy classes, which the compiler generates for lists of interfaces. */
public class Proxy implements Serializable {
  protected InvocationHandler h;

  private static volatile int[] proxyClassIndices;

  protected Proxy(InvocationHandler handler) { h = Objects.requireNonNull(handler); }

  public static Object newProxyInstance(ClassLoader loader, Class<?>[] interfaces,
                                        InvocationHandler handler) {
    Objects.requireNonNull(handler);
    for (int i = 0; i < interfaces.length; i++)
      checkInterface(loader, interfaces, i);
    Proxy proxy = (Proxy)Metadata.allocateProxy(findProxyClass(interfaces).getMetadata().getSlot());
    proxy.h = handler;
    return proxy;
  }

  private static void checkInterface(ClassLoader loader, Class<?>[] interfaces, int index) {
    Class<?> type = interfaces[index];
    if (!type.isInterface())
      throw new IllegalArgumentException(type.getName() + " is not an interface");
    if (type.isSealed())
      throw new IllegalArgumentException(type.getName() + " is a sealed interface");
    if (loader == null && type.getClassLoader() != null)
      throw new IllegalArgumentException(
          type.getName() + " referenced from a method is not visible from class loader: null");
    if (Arrays.asList(interfaces).indexOf(type) != index)
      throw new IllegalArgumentException("repeated interface: " + type.getName());
  }

  /** Exits with an error if the compiler generated no class for {@code interfaces}. */
  @Internal
  public static Class<?> findProxyClass(Class<?>[] interfaces) {
    if (proxyClassIndices == null)
      proxyClassIndices = listProxyClasses();
    for (int index : proxyClassIndices) {
      Class<?> candidate = ClassTable.getClass(index);
      if (Arrays.equals(candidate.getMetadata().interfaces, interfaces))
        return candidate;
    }
    for (Class<?> type : interfaces)
      if (type.getMetadata().hasFlag(ClassMetadata.MISSING))
        Support.unsupported("a proxy for " + type.getName() + ", which the library lacks");
    Support.unsupported("a proxy for " + GenericTypes.joinNames(interfaces, " and ") +
                        ", which the program does not list together");
    return null;
  }

  private static int[] listProxyClasses() {
    int[] indices = new int[ClassTable.getClassCount()];
    int count = 0;
    for (int index = 0; index < indices.length; index++)
      if (ClassTable.getClass(index).getSuperclass() == Proxy.class)
        indices[count++] = index;
    return Arrays.copyOf(indices, count);
  }

  public static boolean isProxyClass(Class<?> type) {
    return type.getSuperclass() == Proxy.class && type.getMetadata().hasFlag(ClassMetadata.PROXY);
  }

  public static InvocationHandler getInvocationHandler(Object proxy)
      throws IllegalArgumentException {
    if (!isProxyClass(proxy.getClass()))
      throw new IllegalArgumentException("not a proxy instance");
    return ((Proxy)proxy).h;
  }

  @Internal
  public static void setInvocationHandler(Proxy proxy, InvocationHandler handler) {
    proxy.h = Objects.requireNonNull(handler);
  }

  /**
   * Each method of a proxy class calls this, with its {@code index} in that class, its encoded name
   * and parameter types in {@code descriptor}, and null {@code arguments} if it has none.
   */
  @OutOfLine
  static Object forward(Proxy proxy, int index, String descriptor, Object[] arguments)
      throws Throwable {
    ClassMetadata proxyClass = proxy.getClass().getMetadata();
    Method[] methods = proxyClass.forwardedMethods;
    if (methods == null || index >= methods.length)
      proxyClass.forwardedMethods = methods =
          methods == null ? new Method[index + 1] : Arrays.copyOf(methods, index + 1);
    if (methods[index] == null)
      methods[index] = resolveMethod(proxyClass.interfaces, descriptor);
    try {
      return proxy.h.invoke(proxy, methods[index], arguments);
    } catch (RuntimeException | Error unchecked) {
      throw unchecked;
    } catch (Throwable checked) {
      throw isDeclared(checked, proxyClass.interfaces, methods[index])
          ? checked
          : new UndeclaredThrowableException(checked);
    }
  }

  /** Returns the method of Object, or else that of the first of the {@code interfaces} with one. */
  @Cold
  private static Method resolveMethod(Class<?>[] interfaces, String descriptor) {
    MetadataReader reader = new MetadataReader(descriptor, 0);
    String name = reader.readString();
    Class<?>[] parameterTypes = reader.readClasses();
    Method method = MemberLookup.findPublicMethod(Object.class, name, parameterTypes);
    for (int i = 0; method == null; i++)
      method = MemberLookup.findPublicMethod(interfaces[i], name, parameterTypes);
    return MemberLookup.copy(method);
  }

  /** Returns true if {@code method} may throw {@code checked} in each of the {@code interfaces}. */
  @Cold
  private static boolean isDeclared(Throwable checked, Class<?>[] interfaces, Method method) {
    for (Class<?> type : interfaces) {
      Method declared = MemberLookup.findPublicMethod(type, method.name, method.parameterTypes);
      if (declared != null && !mayThrow(declared, checked))
        return false;
    }
    return mayThrow(method, checked);
  }

  private static boolean mayThrow(Method method, Throwable checked) {
    for (Class<?> declared : method.exceptionTypes)
      if (declared.isInstance(checked))
        return true;
    return false;
  }
}
