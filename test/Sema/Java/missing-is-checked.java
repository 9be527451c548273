// Code that names a missing class or member is checked against the JDK's signatures, even if it is
// unreachable.
// RUN: %mincc -fsyntax-only -w -verify %s
import module java.sql;
import module java.nothing; // expected-error {{cannot find a module named 'java.nothing'}}
import java.awt.Dimension;
import java.awt.event.ActionListener;
import java.net.Socket;
import org.slf4j.Logger; // expected-error {{cannot find a class or package named 'org.slf4j'}}

class Checked {
  int getPort(Socket socket) { return socket.getPort("tcp"); }
  // expected-error@-1 {{wrong number of arguments}}
  String getWidth(Dimension size) { return size.width; } // expected-error {{'int'}}
  void commit(Connection connection) { connection.commit(); } // expected-error {{'SQLException'}}
  void load() { Runtime.getRuntime().loadLibrary(1); } // expected-error {{'int'}}
  void resize(Dimension size) { size.grow(); }
  // expected-error@-1 {{type 'Dimension' has no method named 'grow'}}
}

class Listener implements ActionListener {} // expected-error {{'actionPerformed(ActionEvent)'}}
