package java.util;

import java.util.concurrent.ConcurrentHashMap;

/** One search of {@code ResourceBundle.getBundle}, and the cache that all searches share. */
final class BundleLoader {
  private record Key(String baseName, Locale locale, ClassLoader loader) {}

  /** {@code bundle} is null if the search found none. */
  private record Entry(ResourceBundle bundle, String format, long loadTime, long timeToLive) {}

  private static final ConcurrentHashMap<Key, Entry> cache = new ConcurrentHashMap<Key, Entry>();

  private final String baseName;
  private final ClassLoader loader;
  private final ResourceBundle.Control control;
  private final List<String> formats;
  private Throwable failure;

  BundleLoader(String baseName, ClassLoader loader, ResourceBundle.Control control) {
    this.baseName = baseName;
    this.loader = loader;
    this.control = control;
    formats = checkList(control.getFormats(baseName), "getFormats");
  }

  static void clearCache(ClassLoader loader) {
    cache.keySet().removeIf(key -> key.loader() == loader);
  }

  private static <T> List<T> checkList(List<T> list, String methodName) {
    if (list == null || list.isEmpty() || new ArrayList<T>(list).contains(null))
      throw new IllegalArgumentException("Invalid Control: " + methodName);
    return list;
  }

  /** The root bundle is the result only if no fallback locale has a more specific one. */
  ResourceBundle load(Locale locale) {
    ResourceBundle root = null;
    for (Locale target = locale; target != null;
         target = control.getFallbackLocale(baseName, target)) {
      List<Locale> candidates =
          checkList(control.getCandidateLocales(baseName, target), "getCandidateLocales");
      ResourceBundle bundle = null;
      for (int i = candidates.size() - 1; i >= 0; i--)
        bundle = findBundle(candidates.get(i), bundle);
      if (bundle != null && (!Locale.ROOT.equals(bundle.locale) || locale.equals(Locale.ROOT) ||
                             candidates.size() == 1))
        return bundle;
      if (root == null)
        root = bundle;
    }
    if (root != null)
      return root;
    MissingResourceException missing = new MissingResourceException(
        "Can't find bundle for base name " + baseName + ", locale " + locale,
        baseName + "_" + locale, "");
    missing.initCause(failure);
    throw missing;
  }

  /** Returns {@code parent} if {@code locale} has no bundle of its own. */
  private ResourceBundle findBundle(Locale locale, ResourceBundle parent) {
    Key key = new Key(baseName, locale, loader);
    Entry entry = cache.get(key);
    if (entry == null || isStale(entry, locale, parent)) {
      entry = createEntry(locale, parent, entry != null);
      if (entry.timeToLive() != ResourceBundle.Control.TTL_DONT_CACHE)
        cache.put(key, entry);
    }
    return entry.bundle() == null ? parent : entry.bundle();
  }

  private boolean isStale(Entry entry, Locale locale, ResourceBundle parent) {
    if (entry.timeToLive() < 0 ||
        System.currentTimeMillis() - entry.loadTime() < entry.timeToLive())
      return false;
    return entry.bundle() == null || entry.bundle().parent != parent ||
        control.needsReload(baseName, locale, entry.format(), loader, entry.bundle(),
                            entry.loadTime());
  }

  private Entry createEntry(Locale locale, ResourceBundle parent, boolean isReload) {
    ResourceBundle bundle = null;
    String format = null;
    for (int i = 0; bundle == null && i < formats.size(); i++) {
      try {
        format = formats.get(i);
        bundle = control.newBundle(baseName, locale, format, loader, isReload);
      } catch (LinkageError | Exception thrown) {
        failure = thrown;
      }
    }
    if (bundle != null) {
      bundle.baseName = baseName;
      bundle.locale = locale;
      if (bundle.parent == null && parent != null)
        bundle.setParent(parent);
    }
    long timeToLive = control.getTimeToLive(baseName, locale);
    if (timeToLive < ResourceBundle.Control.TTL_NO_EXPIRATION_CONTROL)
      throw new IllegalArgumentException("Invalid Control: TTL=" + timeToLive);
    return new Entry(bundle, format, System.currentTimeMillis(), timeToLive);
  }
}
