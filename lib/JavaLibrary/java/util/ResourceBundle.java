package java.util;

import java.io.IOException;
import java.io.InputStream;
import mincc.Metadata;

/** A table of objects for one locale, with a parent for the keys that it lacks. */
public abstract class ResourceBundle {
  protected ResourceBundle parent;

  // BundleLoader sets these two.
  String baseName;
  Locale locale;

  private volatile Set<String> ownKeys;

  public ResourceBundle() {}

  public static final ResourceBundle getBundle(String baseName) {
    return getBundle(baseName, Locale.getDefault());
  }

  public static final ResourceBundle getBundle(String baseName, Control control) {
    return getBundle(baseName, Locale.getDefault(), control);
  }

  public static final ResourceBundle getBundle(String baseName, Locale locale) {
    return getBundle(baseName, locale, new Control());
  }

  public static final ResourceBundle getBundle(String baseName, Locale locale, Control control) {
    return getBundle(baseName, locale, ClassLoader.getSystemClassLoader(), control);
  }

  public static ResourceBundle getBundle(String baseName, Locale locale, ClassLoader loader) {
    return getBundle(baseName, locale, loader, new Control());
  }

  public static ResourceBundle getBundle(String baseName, Locale locale, ClassLoader loader,
                                         Control control) {
    return new BundleLoader(Objects.requireNonNull(baseName), Objects.requireNonNull(loader),
                            control)
        .load(Objects.requireNonNull(locale));
  }

  public static final void clearCache() { clearCache(ClassLoader.getSystemClassLoader()); }

  public static final void clearCache(ClassLoader loader) {
    BundleLoader.clearCache(Objects.requireNonNull(loader));
  }

  protected abstract Object handleGetObject(String key);

  public abstract Enumeration<String> getKeys();

  public String getBaseBundleName() { return baseName; }

  public Locale getLocale() { return locale; }

  protected void setParent(ResourceBundle parent) { this.parent = parent; }

  public final String getString(String key) { return (String)getObject(key); }

  public final String[] getStringArray(String key) { return (String[])getObject(key); }

  public final Object getObject(String key) {
    Object value = handleGetObject(key);
    if (value != null)
      return value;
    if (parent != null)
      return parent.getObject(key);
    String className = getClass().getName();
    throw new MissingResourceException(
        "Can't find resource for bundle " + className + ", key " + key, className, key);
  }

  public boolean containsKey(String key) {
    Objects.requireNonNull(key);
    for (ResourceBundle bundle = this; bundle != null; bundle = bundle.parent)
      if (bundle.handleKeySet().contains(key))
        return true;
    return false;
  }

  public Set<String> keySet() {
    HashSet<String> keys = new HashSet<String>();
    for (ResourceBundle bundle = this; bundle != null; bundle = bundle.parent)
      keys.addAll(bundle.handleKeySet());
    return keys;
  }

  protected Set<String> handleKeySet() {
    if (ownKeys == null) {
      HashSet<String> keys = new HashSet<String>();
      for (String key : Collections.list(getKeys()))
        if (handleGetObject(key) != null)
          keys.add(key);
      ownKeys = keys;
    }
    return ownKeys;
  }

  /** Enumerates {@code keys}, and then the other keys of the parent. */
  final Enumeration<String> enumerateKeys(Set<String> keys) {
    LinkedHashSet<String> all = new LinkedHashSet<String>(keys);
    if (parent != null)
      all.addAll(Collections.list(parent.getKeys()));
    return Collections.enumeration(all);
  }

  /** The steps of the search for a bundle, which a subclass can replace. */
  public static class Control {
    public static final List<String> FORMAT_DEFAULT = List.of("java.class", "java.properties");
    public static final List<String> FORMAT_CLASS = List.of("java.class");
    public static final List<String> FORMAT_PROPERTIES = List.of("java.properties");
    public static final long TTL_DONT_CACHE = -1;
    public static final long TTL_NO_EXPIRATION_CONTROL = -2;

    /** The results of the two factories: each list of formats with a fallback, then without. */
    private static final Control[] STANDARD_CONTROLS = {
        new Control(FORMAT_DEFAULT, true),    new Control(FORMAT_CLASS, true),
        new Control(FORMAT_PROPERTIES, true), new Control(FORMAT_DEFAULT, false),
        new Control(FORMAT_CLASS, false),     new Control(FORMAT_PROPERTIES, false)};

    private final List<String> formats;
    private final boolean hasFallback;

    protected Control() { this(FORMAT_DEFAULT, true); }

    private Control(List<String> formats, boolean hasFallback) {
      this.formats = formats;
      this.hasFallback = hasFallback;
    }

    public static final Control getControl(List<String> formats) {
      return findControl(formats, true);
    }

    public static final Control getNoFallbackControl(List<String> formats) {
      return findControl(formats, false);
    }

    private static Control findControl(List<String> formats, boolean hasFallback) {
      for (Control control : STANDARD_CONTROLS)
        if (formats.equals(control.formats) && hasFallback == control.hasFallback)
          return control;
      throw new IllegalArgumentException();
    }

    public List<String> getFormats(String baseName) {
      Objects.requireNonNull(baseName);
      return formats;
    }

    public List<Locale> getCandidateLocales(String baseName, Locale locale) {
      Objects.requireNonNull(baseName);
      return CandidateLocales.of(locale);
    }

    public Locale getFallbackLocale(String baseName, Locale locale) {
      Objects.requireNonNull(baseName);
      return locale.equals(Locale.getDefault()) || !hasFallback ? null : Locale.getDefault();
    }

    public ResourceBundle newBundle(String baseName, Locale locale, String format,
                                    ClassLoader loader, boolean reload)
        throws IllegalAccessException, InstantiationException, IOException {
      Objects.requireNonNull(loader);
      String name = toBundleName(baseName, locale);
      if (format.equals("java.class"))
        return (ResourceBundle)Metadata.createSubclassInstance(name, ResourceBundle.class);
      if (!format.equals("java.properties"))
        throw new IllegalArgumentException("unknown format: " + format);
      try (InputStream in = loader.getResourceAsStream(toResourceName(name, "properties"))) {
        return in == null ? null : new PropertyResourceBundle(in);
      }
    }

    public long getTimeToLive(String baseName, Locale locale) {
      Objects.requireNonNull(baseName);
      Objects.requireNonNull(locale);
      return TTL_NO_EXPIRATION_CONTROL;
    }

    /** Classes and resources are part of the executable, so they never change. */
    public boolean needsReload(String baseName, Locale locale, String format, ClassLoader loader,
                               ResourceBundle bundle, long loadTime) {
      for (Object argument : new Object[] {baseName, locale, format, loader, bundle})
        Objects.requireNonNull(argument);
      return false;
    }

    public String toBundleName(String baseName, Locale locale) {
      String suffix = locale.getVariant().isEmpty() ? "" : "_" + locale.getVariant();
      if (!suffix.isEmpty() || !locale.getCountry().isEmpty())
        suffix = "_" + locale.getCountry() + suffix;
      if (suffix.isEmpty() && locale.getLanguage().isEmpty())
        return Objects.requireNonNull(baseName);
      String script = locale.getScript().isEmpty() ? "" : "_" + locale.getScript();
      return baseName.concat("_" + locale.getLanguage() + script + suffix);
    }

    public final String toResourceName(String bundleName, String suffix) {
      return bundleName.replace('.', '/') + ".".concat(suffix);
    }
  }
}
