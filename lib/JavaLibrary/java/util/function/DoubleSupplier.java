package java.util.function;

/** A source of doubles. */
@FunctionalInterface
public interface DoubleSupplier {
  double getAsDouble();
}
