package java.io;

/** A serializable class that writes and reads all of its state itself. */
public interface Externalizable extends Serializable {
  void writeExternal(ObjectOutput out) throws IOException;

  void readExternal(ObjectInput in) throws IOException, ClassNotFoundException;
}
