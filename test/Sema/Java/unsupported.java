// Reachable code that executes something missing gets one error for each name, with the chain of
// calls from main.
// RUN: %mincc -fsyntax-only -verify %s
// RUN: %mincc -verify %s -o %t
import java.lang.constant.Constable;
import java.net.Socket;
import java.util.function.Supplier;
import javax.swing.JFrame;
import javax.swing.JOptionPane;

class Unsupported {
  public static void main(String[] args) throws Exception {
    connect(); // expected-note {{reached from 'Unsupported.main(String[])'}}
    new Window(); // expected-note {{reached from 'Unsupported.main(String[])'}}
    Runtime.getRuntime().loadLibrary("m");
    // expected-error@-1 {{mincc does not support the method 'java.lang.Runtime.loadLibrary(String)'}}
    Runtime.getRuntime().loadLibrary("c");
    Object key = java.awt.SystemColor.desktop;
    // expected-error@-1 {{mincc does not support the class 'java.awt.SystemColor'}}
    Constable text = "text";
    text.describeConstable();
    // expected-error@-1 {{does not support the method 'java.lang.constant.Constable.describeConstable()'}}
    int value = Settings.ANSWER; // expected-note {{reached from 'Unsupported.main(String[])'}}
    Supplier<Object> factory = javax.swing.JButton::new;
    // expected-error@-1 {{mincc does not support the class 'javax.swing.JButton'}}
    factory.get(); // expected-note {{reached from 'Unsupported.main(String[])'}}
    new Unsupported().count(); // expected-error {{mincc does not support the native method 'Unsupported.count()'}}
    getTime(); // expected-error {{mincc does not support the native method 'Unsupported.getTime()'}}
  }

  static void connect() throws Exception {
    open(); // expected-note {{reached from 'Unsupported.connect()'}}
  }

  static void open() throws Exception {
    Socket socket = new Socket("localhost", 80);
    // expected-error@-1 {{mincc does not support the class 'java.net.Socket'}}
    socket.getOutputStream().write(1);
    new Socket().close();
  }

  native int count(); // expected-note {{only a 'static' native method can call a C function}}
  static native long getTime(); // expected-note {{import its header with '--import-c'}}
}

class Window extends JFrame { // expected-error {{mincc does not support the class 'javax.swing.JFrame'}}
}

class Settings {
  static final int ANSWER = JOptionPane.showConfirmDialog(null, "Continue?");
  // expected-error@-1 {{mincc does not support the class 'javax.swing.JOptionPane'}}
}
