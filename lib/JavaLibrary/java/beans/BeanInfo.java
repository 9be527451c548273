package java.beans;

/** The properties and methods of a bean. A null result leaves that part to introspection. */
public interface BeanInfo {
  int ICON_COLOR_16x16 = 1, ICON_COLOR_32x32 = 2, ICON_MONO_16x16 = 3, ICON_MONO_32x32 = 4;

  BeanDescriptor getBeanDescriptor();

  PropertyDescriptor[] getPropertyDescriptors();

  int getDefaultPropertyIndex();

  MethodDescriptor[] getMethodDescriptors();

  BeanInfo[] getAdditionalBeanInfo();
}
