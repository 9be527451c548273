// An object is retained while it is locked, even by a block that never ends. Otherwise a new object
// at its address would appear to be locked.
// RUN: %mincc %s -o %t && %limit %t | FileCheck %s
// CHECK: retained: true
import java.lang.ref.WeakReference;

public class LockedForever {
  static volatile WeakReference<Object> reference;
  static volatile boolean isLocked;

  public static void main(String[] arguments) {
    Thread owner = new Thread(() -> {
      Object lock = new Object();
      reference = new WeakReference<>(lock);
      synchronized (lock) {
        isLocked = true;
        while (true) {
        }
      }
    });
    owner.setDaemon(true);
    owner.start();
    while (!isLocked)
      Thread.yield();
    System.gc();
    System.out.println("retained: " + (reference.get() != null));
  }
}
