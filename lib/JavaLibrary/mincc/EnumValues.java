package mincc;

/**
 * The values method of an enum. It is not a Supplier, so that calls of Supplier.get do not make it
 * reachable.
 */
public interface EnumValues {
  Object[] get();
}
