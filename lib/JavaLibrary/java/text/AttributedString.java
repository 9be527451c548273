package java.text;

import static java.text.AttributedCharacterIterator.Attribute;

import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import mincc.Checks;

/** Text whose ranges have attributes. */
public class AttributedString {
  private final String text;
  /** The attributes of each run, by the index at which it starts. Runs are split, never merged. */
  private final TreeMap<Integer, Map<Attribute, Object>> runs = new TreeMap<>();

  public AttributedString(String text) {
    this.text = Checks.requireNonNull(text);
    runs.put(0, new HashMap<>());
  }

  public AttributedString(String text, Map<? extends Attribute, ?> attributes) {
    this(text);
    if (!attributes.isEmpty())
      addAttributes(attributes, 0, text.length());
  }

  public AttributedString(AttributedCharacterIterator source) {
    this(source, source.getBeginIndex(), source.getEndIndex());
  }

  public AttributedString(AttributedCharacterIterator source, int begin, int end) {
    this(source, begin, end, null);
  }

  public AttributedString(AttributedCharacterIterator source, int begin, int end,
                          Attribute[] attributes) {
    this(readText(source, begin, end));
    for (Attribute attribute : source.getAllAttributeKeys()) {
      if (attributes != null && !Arrays.asList(attributes).contains(attribute))
        continue;
      for (int index = begin, limit; index < end; index = limit) {
        source.setIndex(index);
        limit = source.getRunLimit(attribute);
        Object value = source.getAttribute(attribute);
        boolean isCut = limit > end || source.getRunStart(attribute) < begin;
        if (value != null && !(isCut && value instanceof Annotation))
          addAttribute(attribute, value, index - begin, Math.min(limit, end) - begin);
      }
    }
  }

  public void addAttribute(Attribute attribute, Object value) {
    addAttributes(Collections.singletonMap(Checks.requireNonNull(attribute), value), 0,
                  text.length());
  }

  public void addAttribute(Attribute attribute, Object value, int begin, int end) {
    Checks.requireNonNull(attribute);
    checkRange(begin < end, begin, end);
    addAttributes(Collections.singletonMap(attribute, value), begin, end);
  }

  public void addAttributes(Map<? extends Attribute, ?> attributes, int begin, int end) {
    Checks.requireNonNull(attributes);
    checkRange(begin <= end, begin, end);
    if (begin == end && !attributes.isEmpty())
      throw new IllegalArgumentException("Can't add attribute to 0-length text");
    for (int index : new int[] {begin, end})
      if (index < text.length())
        runs.put(index, new HashMap<>(runs.floorEntry(index).getValue()));
    for (Map<Attribute, Object> run : runs.subMap(begin, end).values())
      run.putAll(attributes);
  }

  public AttributedCharacterIterator getIterator() { return getIterator(null); }

  public AttributedCharacterIterator getIterator(Attribute[] attributes) {
    return getIterator(attributes, 0, text.length());
  }

  public AttributedCharacterIterator getIterator(Attribute[] attributes, int begin, int end) {
    checkRange(begin <= end, begin, end);
    return new RunIterator(attributes == null ? null : Arrays.asList(attributes.clone()),
                           new StringCharacterIterator(text, begin, end, begin));
  }

  private void checkRange(boolean isOrdered, int begin, int end) {
    if (!isOrdered || begin < 0 || end > text.length())
      throw new IllegalArgumentException("Invalid substring range");
  }

  private static String readText(CharacterIterator source, int begin, int end) {
    if (begin < source.getBeginIndex() || end > source.getEndIndex() || begin > end)
      throw new IllegalArgumentException("Invalid substring range");
    char[] chars = new char[end - begin];
    for (int i = 0; i < chars.length; i++)
      chars[i] = source.setIndex(begin + i);
    return new String(chars);
  }

  private final class RunIterator implements AttributedCharacterIterator {
    /** Null if every attribute is of interest. */
    private final List<Attribute> relevant;
    private final CharacterIterator chars;

    RunIterator(List<Attribute> relevant, CharacterIterator chars) {
      this.relevant = relevant;
      this.chars = chars;
    }

    public char first() { return chars.first(); }

    public char last() { return chars.last(); }

    public char current() { return chars.current(); }

    public char next() { return chars.next(); }

    public char previous() { return chars.previous(); }

    public char setIndex(int index) { return chars.setIndex(index); }

    public int getBeginIndex() { return chars.getBeginIndex(); }

    public int getEndIndex() { return chars.getEndIndex(); }

    public int getIndex() { return chars.getIndex(); }

    public int getRunStart() { return getRunStart((Set<Attribute>)null); }

    public int getRunStart(Attribute attribute) {
      return getRunStart(Collections.singleton(attribute));
    }

    public int getRunStart(Set<? extends Attribute> attributes) {
      return getIndex() == getEndIndex() ? getIndex()
                                         : Math.max(findStart(attributes), getBeginIndex());
    }

    public int getRunLimit() { return getRunLimit((Set<Attribute>)null); }

    public int getRunLimit(Attribute attribute) {
      return getRunLimit(Collections.singleton(attribute));
    }

    public int getRunLimit(Set<? extends Attribute> attributes) {
      return Math.min(findLimit(attributes), getEndIndex());
    }

    public Map<Attribute, Object> getAttributes() {
      Map<Attribute, Object> attributes = new HashMap<>();
      for (Attribute attribute : runs.floorEntry(getIndex()).getValue().keySet())
        if (getAttribute(attribute) != null)
          attributes.put(attribute, getAttribute(attribute));
      return attributes;
    }

    public Object getAttribute(Attribute attribute) {
      Object value = getIndex() == getEndIndex()
                         ? null
                         : runs.floorEntry(getIndex()).getValue().get(attribute);
      boolean isCut =
          value instanceof Annotation && (findStart(Set.of(attribute)) < getBeginIndex() ||
                                          findLimit(Set.of(attribute)) > getEndIndex());
      return isCut ? null : value;
    }

    public Set<Attribute> getAllAttributeKeys() {
      Set<Attribute> keys = new HashSet<>();
      for (Map<Attribute, Object> run :
           runs.subMap(runs.floorKey(getBeginIndex()), getEndIndex()).values())
        keys.addAll(run.keySet());
      return keys;
    }

    public Object clone() { return new RunIterator(relevant, (CharacterIterator)chars.clone()); }

    public boolean equals(Object other) {
      return other instanceof RunIterator that && getOwner() == that.getOwner() &&
          chars.equals(that.chars);
    }

    public int hashCode() { return chars.hashCode(); }

    private AttributedString getOwner() { return AttributedString.this; }

    private int findStart(Set<? extends Attribute> attributes) {
      int start = runs.floorKey(getIndex());
      while (start > 0 && continuesAt(start, attributes))
        start = runs.lowerKey(start);
      return start;
    }

    private int findLimit(Set<? extends Attribute> attributes) {
      Integer limit = runs.higherKey(getIndex());
      while (limit != null && continuesAt(limit, attributes))
        limit = runs.higherKey(limit);
      return limit == null ? text.length() : limit;
    }

    /**
     * Returns true if {@code attributes}, or if null the relevant ones, do not change at {@code
     * start}.
     */
    private boolean continuesAt(int start, Collection<? extends Attribute> attributes) {
      if (attributes == null)
        return relevant != null && continuesAt(start, relevant);
      for (Attribute attribute : attributes)
        if (!Objects.equals(runs.get(start).get(attribute),
                            runs.lowerEntry(start).getValue().get(attribute)))
          return false;
      return true;
    }
  }
}
