package java.beans;

import java.util.Enumeration;
import java.util.Hashtable;
import java.util.StringJoiner;

/** The name, description and attributes of a bean or of one of its features. */
public class FeatureDescriptor {
  private String name, displayName, shortDescription;
  private boolean expert, hidden, preferred;
  private final Hashtable<String, Object> attributes = new Hashtable<>();

  public FeatureDescriptor() {}

  public String getName() { return name; }

  public void setName(String name) { this.name = name; }

  public String getDisplayName() { return displayName == null ? getName() : displayName; }

  public void setDisplayName(String displayName) { this.displayName = displayName; }

  public String getShortDescription() {
    return shortDescription == null ? getDisplayName() : shortDescription;
  }

  public void setShortDescription(String text) { shortDescription = text; }

  public boolean isExpert() { return expert; }

  public void setExpert(boolean expert) { this.expert = expert; }

  public boolean isHidden() { return hidden; }

  public void setHidden(boolean hidden) { this.hidden = hidden; }

  public boolean isPreferred() { return preferred; }

  public void setPreferred(boolean preferred) { this.preferred = preferred; }

  public Object getValue(String attributeName) { return attributes.get(attributeName); }

  public void setValue(String attributeName, Object value) { attributes.put(attributeName, value); }

  public Enumeration<String> attributeNames() { return attributes.keys(); }

  @Override
  public String toString() {
    StringJoiner values = new StringJoiner("; ", "{", "}");
    attributes.forEach((key, value) -> values.add(key + "=" + value));
    return getClass().getName() + "[name=" + name + describeField("displayName", displayName) +
        describeField("shortDescription", shortDescription) + describeFlag("preferred", preferred) +
        describeFlag("hidden", hidden) + describeFlag("expert", expert) +
        describeField("values", attributes.isEmpty() ? null : values) + describeFields() + "]";
  }

  /** Returns the part of toString for the fields of a subclass. */
  String describeFields() { return ""; }

  static String describeField(String name, Object value) {
    return value == null ? "" : "; " + name + "=" + value;
  }

  static String describeFlag(String name, boolean isSet) { return isSet ? "; " + name : ""; }
}
