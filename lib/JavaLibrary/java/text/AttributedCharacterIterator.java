package java.text;

import java.io.Serializable;
import java.util.Map;
import java.util.Set;

/** Iterates over text and its attributes. A run is a range in which attributes do not change. */
public interface AttributedCharacterIterator extends CharacterIterator {
  /** The key of an attribute, which is compared by identity. */
  class Attribute implements Serializable {
    public static final Attribute LANGUAGE = new Attribute("language");
    public static final Attribute READING = new Attribute("reading");
    public static final Attribute INPUT_METHOD_SEGMENT = new Attribute("input_method_segment");

    private final String name;

    protected Attribute(String name) { this.name = name; }

    protected String getName() { return name; }

    public final boolean equals(Object other) { return this == other; }

    public final int hashCode() { return super.hashCode(); }

    public String toString() { return getClass().getName() + "(" + name + ")"; }
  }

  int getRunStart();

  int getRunStart(Attribute attribute);

  int getRunStart(Set<? extends Attribute> attributes);

  int getRunLimit();

  int getRunLimit(Attribute attribute);

  int getRunLimit(Set<? extends Attribute> attributes);

  Map<Attribute, Object> getAttributes();

  Object getAttribute(Attribute attribute);

  Set<Attribute> getAllAttributeKeys();
}
