package java.nio.file.attribute;

/** A named set of attributes of a file store. */
public interface FileStoreAttributeView extends AttributeView {}
