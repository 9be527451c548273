package java.nio.file.attribute;

/** A named set of attributes. */
public interface AttributeView {
  String name();
}
