package java.nio.file.attribute;

/** A named set of attributes of a file. */
public interface FileAttributeView extends AttributeView {}
