package java.lang;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import mincc.ClassTable;
import mincc.Internal;

/** Finds classes and resources by name, through its parent first. It cannot define a class. */
public abstract class ClassLoader {
  private final String name;
  private final ClassLoader parent;

  protected ClassLoader() { this(getSystemClassLoader()); }

  protected ClassLoader(ClassLoader parent) { this(null, parent); }

  protected ClassLoader(String name, ClassLoader parent) {
    if (name != null && name.isEmpty())
      throw new IllegalArgumentException("name must be non-empty or null");
    this.name = name;
    this.parent = parent;
  }

  public static ClassLoader getSystemClassLoader() { return SystemClassLoader.INSTANCE; }

  public static ClassLoader getPlatformClassLoader() { return getSystemClassLoader().parent; }

  public String getName() { return name; }

  public final ClassLoader getParent() { return parent; }

  public final Module getUnnamedModule() { return Module.getUnnamed(); }

  public Class<?> loadClass(String name) throws ClassNotFoundException {
    return loadClass(name, false);
  }

  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    if (parent == null) {
      Class<?> found = findCompiledClass(name);
      return found != null && found.getClassLoader() == null ? found : findClass(name);
    }
    try {
      return parent.loadClass(name, false);
    } catch (ClassNotFoundException notInParent) {
      return findClass(name);
    }
  }

  /** Returns the class or array type that Class.forName finds with this loader, or null. */
  Class<?> findForName(String name) throws ClassNotFoundException {
    if (name.startsWith("[") || name.contains("/"))
      return ClassTable.findType(name);
    Class<?> found = loadClass(name);
    return found != null && found.getName().equals(name) ? found : null;
  }

  /** Returns the class of the program or the library that has this binary name, or null. */
  static Class<?> findCompiledClass(String name) {
    try {
      // The compiler keeps the names of all classes only if a lookup by name is reachable.
      return name.startsWith("[") ? null : Class.findCompiled(name);
    } catch (ClassNotFoundException absent) {
      return null;
    }
  }

  protected Class<?> findClass(String name) throws ClassNotFoundException {
    throw new ClassNotFoundException(name);
  }

  protected final Class<?> findSystemClass(String name) throws ClassNotFoundException {
    return getSystemClassLoader().loadClass(name);
  }

  /** Only the system class loader has defined any class. */
  protected final Class<?> findLoadedClass(String name) {
    return name != null && this instanceof SystemClassLoader ? findCompiledClass(name) : null;
  }

  /** Every class is linked already. */
  protected final void resolveClass(Class<?> type) { Objects.requireNonNull(type); }

  protected Object getClassLoadingLock(String className) { return this; }

  public URL getResource(String name) {
    Objects.requireNonNull(name);
    URL url = parent == null ? null : parent.getResource(name);
    return url != null ? url : findResource(name);
  }

  public Enumeration<URL> getResources(String name) throws IOException {
    Objects.requireNonNull(name);
    List<URL> urls =
        parent == null ? new ArrayList<>() : Collections.list(parent.getResources(name));
    Enumeration<URL> own = findResources(name);
    while (own != null && own.hasMoreElements())
      urls.add(own.nextElement());
    return Collections.enumeration(urls);
  }

  public Stream<URL> resources(String name) {
    try {
      return Collections.list(getResources(name)).stream();
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  public InputStream getResourceAsStream(String name) {
    URL url = getResource(Objects.requireNonNull(name));
    try {
      return url == null ? null : url.openStream();
    } catch (IOException failure) {
      return null;
    }
  }

  /** Opens each result of getResources. The built-in loaders override it, to need no URL. */
  @Internal
  public List<InputStream> openResources(String name) throws IOException {
    List<InputStream> streams = new ArrayList<>();
    for (URL url : Collections.list(getResources(name)))
      streams.add(url.openStream());
    return streams;
  }

  protected URL findResource(String name) { return null; }

  protected Enumeration<URL> findResources(String name) throws IOException {
    return Collections.emptyEnumeration();
  }

  public static URL getSystemResource(String name) {
    return getSystemClassLoader().getResource(name);
  }

  public static Enumeration<URL> getSystemResources(String name) throws IOException {
    return getSystemClassLoader().getResources(name);
  }

  public static InputStream getSystemResourceAsStream(String name) {
    return getSystemClassLoader().getResourceAsStream(name);
  }
}
