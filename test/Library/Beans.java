// java.beans: introspection, descriptors and the notification of listeners.
// RUN: %mincc -O0 --run %s | diff - %S/Beans.stdout

import java.beans.*;
import java.lang.reflect.Method;
import java.util.*;
import java.util.concurrent.Callable;

public class Beans {
  public interface Named {
    default String getLabel() { return "label"; }
  }

  public static class Entity<T> {
    private T id;

    public T getId() { return id; }
    public void setId(T id) { this.id = id; }
    public Object getOwner() { return null; }
    public void setOwner(Object owner) {}
  }

  public static class Account extends Entity<Long> implements Named {
    public String getOwner() { return "owner"; }
    public boolean isOpen() { return true; }
    public boolean getOpen() { return false; }
    public Boolean isBoxed() { return true; }
    @Transient
    public String getURL() {
      return "url";
    }
    public void setLimit(int limit) throws PropertyVetoException {}
    public Account setFluent(int value) { return this; }
    public int[] getScores() { return null; }
    public int getScores(int index) { return index; }
    public void setScores(int index, int score) {}
    public static int getCount() { return 0; }
  }

  public static class Described {
    public int getShown() { return 1; }
    public int getOmitted() { return 2; }
  }

  public static class DescribedBeanInfo extends SimpleBeanInfo {
    public PropertyDescriptor[] getPropertyDescriptors() {
      try {
        return new PropertyDescriptor[] {
            new PropertyDescriptor("shown", Described.class, "getShown", null)};
      } catch (IntrospectionException failure) {
        throw new AssertionError(failure);
      }
    }
  }

  static void show(Callable<Object> action) {
    try {
      System.out.println(action.call());
    } catch (Exception failure) {
      System.out.println(failure);
    }
  }

  static void showProperties(BeanInfo info) {
    System.out.println(info.getBeanDescriptor().getName());
    for (PropertyDescriptor property : info.getPropertyDescriptors())
      show(()
               -> Arrays.asList(property.getName(), property.getClass().getSimpleName(),
                                property.getPropertyType(), property.getReadMethod(),
                                property.getWriteMethod(), property.isConstrained(),
                                property.getValue("transient")));
  }

  static void testIntrospection() throws Exception {
    showProperties(Introspector.getBeanInfo(Account.class));
    showProperties(Introspector.getBeanInfo(Entity.class, Object.class));
    showProperties(Introspector.getBeanInfo(Described.class));
    showProperties(Introspector.getBeanInfo(Described.class, Introspector.IGNORE_ALL_BEANINFO));
    show(() -> Introspector.getBeanInfo(Entity.class, Object.class).getMethodDescriptors().length);
    show(() -> Introspector.getBeanInfo(Entity.class, String.class));
    PropertyDescriptor id = new PropertyDescriptor("id", Account.class);
    Account account = new Account();
    id.getWriteMethod().invoke(account, 7L);
    show(() -> id.getReadMethod().invoke(account) + " " + id);
    show(() -> new PropertyDescriptor("missing", Account.class));
    show(() -> new PropertyDescriptor("open", Account.class));
    Method setLimit = Account.class.getMethod("setLimit", int.class);
    show(() -> new PropertyDescriptor("limit", Account.class.getMethod("isOpen"), setLimit));
    show(() -> new PropertyDescriptor("limit", setLimit, null));
  }

  static void testListeners() {
    PropertyChangeSupport changes = new PropertyChangeSupport("source");
    PropertyChangeListener named = event -> System.out.println("named " + event.getNewValue());
    changes.addPropertyChangeListener("size", named);
    changes.addPropertyChangeListener(System.out::println);
    changes.firePropertyChange("size", 1, 2);
    changes.firePropertyChange("size", "same", "same");
    changes.fireIndexedPropertyChange("other", 3, null, null);
    changes.removePropertyChangeListener(changes.getPropertyChangeListeners()[1]);
    changes.firePropertyChange("size", false, true);
    VetoableChangeSupport vetoes = new VetoableChangeSupport("source");
    vetoes.addVetoableChangeListener(System.out::println);
    vetoes.addVetoableChangeListener(event -> { throw new PropertyVetoException("veto", event); });
    show(() -> {
      vetoes.fireVetoableChange("size", 1, 2);
      return "accepted";
    });
  }

  public static void main(String[] args) throws Exception {
    testIntrospection();
    testListeners();
  }
}
