// RUN: %status %limit %mincc -O0 --run %s | FileCheck %s
import java.io.*;
import java.net.*;

public class UrlHandlers {
  static class EchoHandler extends URLStreamHandler {
    @Override
    protected URLConnection openConnection(URL target) {
      return new URLConnection(target) {
        @Override
        public void connect() {}

        @Override
        public InputStream getInputStream() {
          return new ByteArrayInputStream((url.getFile() + "\n").getBytes());
        }
      };
    }
  }

  public static void main(String[] args) throws IOException {
    URL.setURLStreamHandlerFactory(protocol -> protocol.equals("echo") ? new EchoHandler() : null);
    // CHECK: /a/c?d
    new URL(new URL("echo:/a/b"), "c?d").openStream().transferTo(System.out);
    // CHECK-NEXT: error: mincc does not support opening the URL 'jar:file:/absent.jar!/a'
    // CHECK-NEXT: status 1
    new URL("jar:file:/absent.jar!/a").openStream();
  }
}
