package mincc;

/**
 * Sets the run-time name of a private class to that of the corresponding JDK class, for
 * {@code getName} and for the message of a failed cast. Its last part must differ from the class's
 * own name.
 */
public @interface ShownAs {
  String value();
}
