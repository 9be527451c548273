package java.lang;

import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedElement;
import java.util.HashMap;

/** A package. It has no version information, as for classes that are not loaded from a jar file. */
public final class Package implements AnnotatedElement {
  private static HashMap<String, Package> packagesByName;

  /** Any class of this package. */
  private final Class<?> member;

  private Package(Class<?> member) { this.member = member; }

  static synchronized Package ofClass(Class<?> member) {
    if (packagesByName == null)
      packagesByName = new HashMap<>();
    Package found = packagesByName.get(member.getPackageName());
    if (found == null)
      packagesByName.put(member.getPackageName(), found = new Package(member));
    return found;
  }

  public String getName() { return member.getPackageName(); }

  public String getSpecificationTitle() { return null; }

  public String getSpecificationVersion() { return null; }

  public String getSpecificationVendor() { return null; }

  public String getImplementationTitle() { return null; }

  public String getImplementationVersion() { return null; }

  public String getImplementationVendor() { return null; }

  public boolean isSealed() { return member.getModule().isNamed(); }

  @Override
  public <A extends Annotation> A getAnnotation(Class<A> type) {
    return getDeclaredAnnotation(type);
  }

  @Override
  public Annotation[] getAnnotations() {
    return getDeclaredAnnotations();
  }

  @Override
  public Annotation[] getDeclaredAnnotations() {
    return member.getMetadata().readPackageAnnotations();
  }

  @Override
  public int hashCode() {
    return getName().hashCode();
  }

  @Override
  public String toString() {
    return "package " + getName();
  }
}
