package java.lang;

import java.io.FileDescriptor;
import java.security.AccessController;
import java.security.Permission;

/** A policy that cannot be installed, and whose checks all fail, as on the JDK. */
@Deprecated
public class SecurityManager {
  public SecurityManager() {}

  public Object getSecurityContext() { return AccessController.getContext(); }

  public void checkAccept(String host, int port) { deny(); }

  public void checkAccess(Thread thread) { deny(); }

  public void checkConnect(String host, int port) { deny(); }

  public void checkConnect(String host, int port, Object context) { deny(); }

  public void checkCreateClassLoader() { deny(); }

  public void checkDelete(String path) { deny(); }

  public void checkExec(String command) { deny(); }

  public void checkExit(int status) { deny(); }

  public void checkLink(String library) { deny(); }

  public void checkListen(int port) { deny(); }

  public void checkPackageAccess(String name) { deny(); }

  public void checkPackageDefinition(String name) { deny(); }

  public void checkPermission(Permission permission) { deny(); }

  public void checkPermission(Permission permission, Object context) { deny(); }

  public void checkPrintJobAccess() { deny(); }

  public void checkPropertiesAccess() { deny(); }

  public void checkPropertyAccess(String key) { deny(); }

  public void checkRead(FileDescriptor descriptor) { deny(); }

  public void checkRead(String path) { deny(); }

  public void checkRead(String path, Object context) { deny(); }

  public void checkSecurityAccess(String target) { deny(); }

  public void checkSetFactory() { deny(); }

  public void checkWrite(FileDescriptor descriptor) { deny(); }

  public void checkWrite(String path) { deny(); }

  private static void deny() {
    throw new SecurityException("checking permissions is not supported");
  }
}
