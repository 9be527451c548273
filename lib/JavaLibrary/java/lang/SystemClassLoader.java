package java.lang;

import java.io.InputStream;
import java.net.URL;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.Objects;
import mincc.ClassTable;
import mincc.Resources;
import mincc.ShownAs;

/** The loader of the program's own classes and of its embedded resources. */
@ShownAs("jdk.internal.loader.ClassLoaders$AppClassLoader")
final class SystemClassLoader extends ClassLoader {
  static final ClassLoader INSTANCE = new SystemClassLoader();

  @ShownAs("jdk.internal.loader.ClassLoaders$PlatformClassLoader")
  private static final class Platform extends ClassLoader {
    Platform() { super("platform", null); }

    @Override
    public InputStream getResourceAsStream(String name) {
      Objects.requireNonNull(name);
      return null;
    }

    @Override
    public List<InputStream> openResources(String name) {
      return new ArrayList<>();
    }
  }

  private SystemClassLoader() { super("app", new Platform()); }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    Class<?> found = findCompiledClass(name);
    return found != null ? found : findClass(name);
  }

  @Override
  Class<?> findForName(String name) {
    return ClassTable.findType(name);
  }

  @Override
  protected URL findResource(String name) {
    int[] indices = Resources.findAll(name);
    return indices.length == 0 ? null : URL.ofResource(indices[0], name);
  }

  @Override
  protected Enumeration<URL> findResources(String name) {
    List<URL> urls = new ArrayList<>();
    for (int index : Resources.findAll(name))
      urls.add(URL.ofResource(index, name));
    return Collections.enumeration(urls);
  }

  @Override
  public InputStream getResourceAsStream(String name) {
    return Resources.open(name);
  }

  @Override
  public List<InputStream> openResources(String name) {
    List<InputStream> streams = new ArrayList<>();
    for (int index : Resources.findAll(name))
      streams.add(Resources.open(index));
    return streams;
  }
}
