package java.util;

import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.nio.charset.StandardCharsets;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Instantiates the providers that the resources in META-INF/services list for a service. */
public final class ServiceLoader<S> implements Iterable<S> {
  public static interface Provider<S> extends Supplier<S> {
    Class<? extends S> type();

    @Override S get();
  }

  private final Class<S> service;
  private final ClassLoader loader;
  /** Null until the configuration files have been read. */
  private List<String> names;
  private final List<S> instances = new ArrayList<>();
  /** The index in {@code names} of the next provider that an iterator loads. */
  private int nextNameIndex;
  /** A provider that an iterator has loaded but not instantiated, or null. */
  private Provider<S> pending;
  private int reloadCount;

  private ServiceLoader(Class<S> service, ClassLoader loader) {
    this.service = Objects.requireNonNull(service);
    this.loader = loader != null ? loader : ClassLoader.getSystemClassLoader();
  }

  public static <S> ServiceLoader<S> load(Class<S> service, ClassLoader loader) {
    return new ServiceLoader<>(service, loader);
  }

  public static <S> ServiceLoader<S> load(Class<S> service) {
    return load(service, Thread.currentThread().getContextClassLoader());
  }

  public static <S> ServiceLoader<S> loadInstalled(Class<S> service) {
    return load(service, ClassLoader.getPlatformClassLoader());
  }

  @Override
  public Iterator<S> iterator() {
    return new Iterator<S>() {
      private final int expectedReloadCount = reloadCount;
      private int index;

      @Override
      public boolean hasNext() {
        if (reloadCount != expectedReloadCount)
          throw new ConcurrentModificationException();
        if (index == instances.size() && pending == null && nextNameIndex < getNames().size())
          pending = loadProvider(names.get(nextNameIndex++));
        return index < instances.size() || pending != null;
      }

      @Override
      public S next() {
        if (!hasNext())
          throw new NoSuchElementException();
        if (index == instances.size()) {
          Provider<S> provider = pending;
          pending = null;
          instances.add(provider.get());
        }
        return instances.get(index++);
      }
    };
  }

  public Stream<Provider<S>> stream() { return getNames().stream().map(this::loadProvider); }

  public Optional<S> findFirst() {
    Iterator<S> providers = iterator();
    return providers.hasNext() ? Optional.of(providers.next()) : Optional.empty();
  }

  public void reload() {
    names = null;
    instances.clear();
    nextNameIndex = 0;
    pending = null;
    reloadCount++;
  }

  @Override
  public String toString() {
    return "java.util.ServiceLoader[" + service.getName() + "]";
  }

  private List<String> getNames() {
    if (names != null)
      return names;
    names = new ArrayList<>();
    String resourceName = "META-INF/services/" + service.getName();
    try {
      for (InputStream stream : loader.openResources(resourceName)) {
        try (stream) {
          addNames(new String(stream.readAllBytes(), StandardCharsets.UTF_8), resourceName);
        }
      }
    } catch (IOException failure) {
      throw createError("Error accessing configuration file", failure);
    }
    return names;
  }

  private void addNames(String text, String resourceName) {
    int lineNumber = 0;
    for (StringTokenizer lines = new StringTokenizer(text.replace("\r\n", "\n"), "\r\n", true);
         lines.hasMoreTokens();) {
      String line = lines.nextToken();
      lineNumber += line.equals("\n") || line.equals("\r") ? 1 : 0;
      String name = (line.contains("#") ? line.substring(0, line.indexOf('#')) : line).trim();
      String location = resourceName + ":" + (lineNumber + 1);
      if (name.contains(" ") || name.contains("\t"))
        throw createError(location + ": Illegal configuration-file syntax", null);
      if (!isBinaryName(name))
        throw createError(location + ": Illegal provider-class name: " + name, null);
      if (!name.isEmpty() && !names.contains(name))
        names.add(name);
    }
  }

  private static boolean isBinaryName(String name) {
    for (int i = 0; i < name.length(); i = name.offsetByCodePoints(i, 1)) {
      int c = name.codePointAt(i);
      if (i == 0 ? !Character.isJavaIdentifierStart(c)
                 : c != '.' && !Character.isJavaIdentifierPart(c))
        return false;
    }
    return true;
  }

  private Provider<S> loadProvider(String name) {
    try {
      Class<?> type = loader.loadClass(name);
      if (!service.isAssignableFrom(type))
        throw createError(name + " not a subtype", null);
      return new ClassPathProvider<>(this, type.asSubclass(service).getConstructor());
    } catch (ClassNotFoundException failure) {
      throw createError("Provider " + name + " not found", null);
    } catch (NoSuchMethodException failure) {
      throw createError(name + " Unable to get public no-arg constructor", failure);
    }
  }

  private ServiceConfigurationError createError(String message, Throwable cause) {
    return new ServiceConfigurationError(service.getName() + ": " + message, cause);
  }

  private record ClassPathProvider<S>(ServiceLoader<S> owner, Constructor<? extends S> constructor)
      implements Provider<S> {
    @Override
    public Class<? extends S> type() {
      return constructor.getDeclaringClass();
    }

    @Override
    public S get() {
      try {
        return constructor.newInstance();
      } catch (ReflectiveOperationException | LinkageError failure) {
        throw owner.createError("Provider " + type().getName() + " could not be instantiated",
                                failure instanceof InvocationTargetException ? failure.getCause()
                                                                             : failure);
      }
    }
  }
}
