package java.lang;

import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedElement;
import mincc.Internal;

/** A module of the library, or the unnamed module, which holds all the classes of the program. */
public final class Module implements AnnotatedElement {
  private static final Module UNNAMED = new Module(null);
  private static final Module BASE = new Module("java.base");
  private static final Module LOGGING = new Module("java.logging");

  private final String name;

  private Module(String name) { this.name = name; }

  @Internal
  public static Module getUnnamed() {
    return UNNAMED;
  }

  static Module ofPackage(String libraryPackage) {
    return libraryPackage.equals("java.util.logging") ? LOGGING : BASE;
  }

  public boolean isNamed() { return name != null; }

  public String getName() { return name; }

  public ClassLoader getClassLoader() {
    return isNamed() ? null : ClassLoader.getSystemClassLoader();
  }

  public boolean isExported(String packageName) {
    return isOpen(packageName) ||
        (packageName.startsWith("java.") && ofPackage(packageName) == this);
  }

  public boolean isExported(String packageName, Module other) {
    return isOpen(packageName, other) || isExported(packageName);
  }

  public boolean isOpen(String packageName) {
    if (packageName == null)
      throw new NullPointerException();
    return !isNamed();
  }

  public boolean isOpen(String packageName, Module other) {
    if (other == null)
      throw new NullPointerException();
    return isOpen(packageName) || other == this;
  }

  @Override
  public <T extends Annotation> T getAnnotation(Class<T> type) {
    return getDeclaredAnnotation(type);
  }

  @Override
  public Annotation[] getAnnotations() {
    return getDeclaredAnnotations();
  }

  @Override
  public Annotation[] getDeclaredAnnotations() {
    return new Annotation[0];
  }

  @Override
  public String toString() {
    return isNamed() ? "module " + name : "unnamed module @" + Integer.toHexString(hashCode());
  }
}
