package java.beans;

/** Describes a bean's class. */
public class BeanDescriptor extends FeatureDescriptor {
  private final Class<?> beanClass, customizerClass;

  public BeanDescriptor(Class<?> beanClass) { this(beanClass, null); }

  public BeanDescriptor(Class<?> beanClass, Class<?> customizerClass) {
    this.beanClass = beanClass;
    this.customizerClass = customizerClass;
    setName(beanClass.getName().substring(beanClass.getName().lastIndexOf('.') + 1));
  }

  public Class<?> getBeanClass() { return beanClass; }

  public Class<?> getCustomizerClass() { return customizerClass; }
}
