package java.beans;

/** A BeanInfo that leaves everything to introspection. */
public class SimpleBeanInfo implements BeanInfo {
  public SimpleBeanInfo() {}

  public BeanDescriptor getBeanDescriptor() { return null; }

  public PropertyDescriptor[] getPropertyDescriptors() { return null; }

  public int getDefaultPropertyIndex() { return -1; }

  public MethodDescriptor[] getMethodDescriptors() { return null; }

  public BeanInfo[] getAdditionalBeanInfo() { return null; }
}
