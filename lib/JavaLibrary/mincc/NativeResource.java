package mincc;

/**
 * A descriptor, mapping or block of native memory that the collector releases once this object is
 * unreachable. The optimiser may treat an object as dead after its last use, even while a copy of
 * its handle is in use. So call {@link #getHandle} for each operation, and {@link #keepAlive}
 * after one that allocates or blocks.
 */
public final class NativeResource {
  // NativeResource.cpp has the same layout.
  private long releaseFunction;
  private final long handle;
  private final long size;

  /**
   * {@code releaseFunction} is the address of a C function {@code void(int64_t handle, int64_t
   * size)}. {@code size} is the resource's native memory in bytes; as the total grows, this
   * constructor runs a collection.
   */
  public NativeResource(long releaseFunction, long handle, long size) {
    this.releaseFunction = releaseFunction;
    this.handle = handle;
    this.size = size;
    track(this);
  }

  public static NativeResource ofDescriptor(int descriptor) {
    return new NativeResource(getCloseFunction(), descriptor, 0);
  }

  /** {@code address} is a result of malloc. */
  public static NativeResource ofMemory(long address, long size) {
    return new NativeResource(getFreeFunction(), address, size);
  }

  /** {@code address} is a result of mmap. */
  public static NativeResource ofMapping(long address, long size) {
    return new NativeResource(getUnmapFunction(), address, size);
  }

  /** Releases every unreachable resource. Call it after EMFILE or ENOMEM, then retry once. */
  public static void releaseUnreachable() { Machine.collect(); }

  /** The result is valid until the next point at which any thread can collect. */
  public long getHandle() {
    keepAlive();
    return handle;
  }

  public void keepAlive() { Machine.keepAlive(this); }

  /** Releases the resource now, unless it has been released or detached. */
  public void release() { release(this); }

  /** Makes the caller responsible for the release, so that it can check the result. */
  public void detach() { detach(this); }

  @Symbol("mincc_resource_track") private static native void track(NativeResource resource);

  @Symbol("mincc_resource_release") private static native void release(NativeResource resource);

  @Symbol("mincc_resource_detach") private static native void detach(NativeResource resource);

  @Symbol("mincc_resource_close_function") private static native long getCloseFunction();

  @Symbol("mincc_resource_free_function") private static native long getFreeFunction();

  @Symbol("mincc_resource_unmap_function") private static native long getUnmapFunction();
}
