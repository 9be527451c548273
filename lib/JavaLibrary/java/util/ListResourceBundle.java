package java.util;

/** A bundle whose subclass supplies an array of keys and values. */
public abstract class ListResourceBundle extends ResourceBundle {
  private volatile HashMap<String, Object> table;

  public ListResourceBundle() {}

  protected abstract Object[][] getContents();

  public final Object handleGetObject(String key) {
    return getTable().get(Objects.requireNonNull(key));
  }

  public Enumeration<String> getKeys() { return enumerateKeys(getTable().keySet()); }

  protected Set<String> handleKeySet() { return getTable().keySet(); }

  private HashMap<String, Object> getTable() {
    if (table == null) {
      Object[][] pairs = getContents();
      HashMap<String, Object> result = HashMap.newHashMap(pairs.length);
      for (Object[] pair : pairs)
        result.put((String)Objects.requireNonNull(pair[0]), Objects.requireNonNull(pair[1]));
      table = result;
    }
    return table;
  }
}
