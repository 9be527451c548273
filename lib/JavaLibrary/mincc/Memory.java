package mincc;

/**
 * Unchecked access to the storage of a buffer, in little-endian order at any alignment. A storage
 * is a primitive array or the NativeResource of a file mapping. An offset counts bytes from the
 * first element. A mapping is addressed by its distance from the NativeResource, so that every
 * access derives its address from that object, and the compiler keeps it alive as it does an array.
 */
public final class Memory {
  private Memory() {}

  @Symbol("mincc_load_raw") public static native byte loadByte(byte[] bytes, long offset);

  @Symbol("mincc_load_raw") public static native short loadShort(byte[] bytes, long offset);

  @Symbol("mincc_load_raw") public static native int loadInt(byte[] bytes, long offset);

  @Symbol("mincc_load_raw") public static native long loadLong(byte[] bytes, long offset);

  @Symbol("mincc_store_raw")
  public static native void storeByte(byte[] bytes, long offset, byte value);

  @Symbol("mincc_store_raw")
  public static native void storeShort(byte[] bytes, long offset, short value);

  @Symbol("mincc_store_raw")
  public static native void storeInt(byte[] bytes, long offset, int value);

  @Symbol("mincc_store_raw")
  public static native void storeLong(byte[] bytes, long offset, long value);

  /** Converts only the static type. The result may be passed to natives, and has no other use. */
  @Symbol("mincc_java_as_bytes") public static native byte[] asBytes(NativeResource mapping);

  /** The address is constant, because objects do not move. */
  @Symbol("mincc_java_storage_address")
  public static native long getAddress(byte[] bytes, long offset);

  /** Copies {@code size} bytes between storages. The ranges may overlap. */
  @Symbol("mincc_java_copy_storage")
  public static native void copy(Object from, long fromOffset, Object to, long toOffset, long size);

  /** Reverses the bytes of each of {@code count} elements of a storage. */
  @Symbol("mincc_java_swap_bytes")
  public static native void swapBytes(Object storage, long offset, int count, int elementSize);
}
