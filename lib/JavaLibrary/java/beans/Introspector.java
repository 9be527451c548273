package java.beans;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** Derives the properties of a class from its methods, or from a class named after it. */
public class Introspector {
  public static final int USE_ALL_BEANINFO = 1, IGNORE_IMMEDIATE_BEANINFO = 2,
                          IGNORE_ALL_BEANINFO = 3;

  private static final Map<Class<?>, BeanInfo> cache = Collections.synchronizedMap(new HashMap<>());

  private Introspector() {}

  public static BeanInfo getBeanInfo(Class<?> beanClass) throws IntrospectionException {
    return getBeanInfo(beanClass, null, USE_ALL_BEANINFO);
  }

  public static BeanInfo getBeanInfo(Class<?> beanClass, int flags) throws IntrospectionException {
    return getBeanInfo(beanClass, null, flags);
  }

  public static BeanInfo getBeanInfo(Class<?> beanClass, Class<?> stopClass)
      throws IntrospectionException {
    return getBeanInfo(beanClass, stopClass, USE_ALL_BEANINFO);
  }

  public static BeanInfo getBeanInfo(Class<?> beanClass, Class<?> stopClass, int flags)
      throws IntrospectionException {
    if (stopClass != null && (stopClass == beanClass || stopClass.isInterface() ||
                              beanClass.isInterface() || !stopClass.isAssignableFrom(beanClass)))
      throw new IntrospectionException(stopClass.getName() + " not superclass of " +
                                       beanClass.getName());
    boolean isCached = stopClass == null && flags == USE_ALL_BEANINFO;
    if (isCached && cache.get(beanClass) instanceof BeanInfo cached)
      return cached;
    ArrayList<BeanInfo> explicitInfos = new ArrayList<>();
    for (Class<?> type = beanClass; type != stopClass; type = type.getSuperclass()) {
      boolean isIgnored =
          flags == IGNORE_ALL_BEANINFO || (flags == IGNORE_IMMEDIATE_BEANINFO && type == beanClass);
      explicitInfos.add(isIgnored ? null : findExplicitInfo(type));
    }
    BeanInfo info = new IntrospectedBeanInfo(beanClass, explicitInfos);
    if (isCached)
      cache.put(beanClass, info);
    return info;
  }

  public static String decapitalize(String name) {
    if (name == null || name.isEmpty() ||
        (name.length() > 1 && Character.isUpperCase(name.charAt(0)) &&
         Character.isUpperCase(name.charAt(1))))
      return name;
    return Character.toLowerCase(name.charAt(0)) + name.substring(1);
  }

  public static void flushCaches() { cache.clear(); }

  public static void flushFromCaches(Class<?> beanClass) {
    cache.remove(Objects.requireNonNull(beanClass));
  }

  private static BeanInfo findExplicitInfo(Class<?> beanClass) {
    try {
      Class<?> infoClass = Class.forName(beanClass.getName() + "BeanInfo");
      return infoClass.getConstructor().newInstance() instanceof BeanInfo info ? info : null;
    } catch (ReflectiveOperationException missing) {
      return null;
    }
  }
}
