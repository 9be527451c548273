// Code that cannot execute may name any class or member of the JDK, and so may code that needs only
// the name: a type test, a class literal, a constant or an implemented interface.
// RUN: %run-configurations %s

import static javax.swing.SwingConstants.*;

import java.awt.*;
import java.awt.event.ActionEvent;
import java.awt.event.ActionListener;
import java.awt.event.KeyEvent;
import java.beans.JavaBean;
import java.beans.BeanProperty;
import java.lang.constant.Constable;
import java.lang.constant.ConstantDesc;
import java.net.Socket;
import java.sql.JDBCType;
import java.sql.SQLWarning;
import java.util.Comparator;
import java.util.List;
import javax.swing.JFrame;

@JavaBean(description = "unused")
public class Unreachable {
  static final boolean SHOWS_WINDOW = false;
  static Socket socket;

  interface View {
    void show();
  }

  static class TextView implements View {
    public void show() { System.out.println("text"); }
  }

  static class WindowView extends JFrame implements View {
    @Override
    public void paint(Graphics graphics) {
      super.paint(graphics);
      graphics.setColor(Color.RED);
      rootPaneCheckingEnabled = !rootPaneCheckingEnabled;
    }

    @Override
    @SuppressWarnings("deprecation")
    public void show() {
      setVisible(true);
    }
  }

  static class Counter implements ActionListener {
    int count;

    @Override
    public void actionPerformed(ActionEvent event) {
      count += event == null ? 1 : event.getID();
    }
  }

  static class QueryFailure extends SQLWarning {}

  @BeanProperty
  static void query(boolean fails) throws SQLWarning {
    if (SHOWS_WINDOW && fails)
      throw new QueryFailure();
  }

  static String describe(Object value) { return "object"; }
  static String describe(Dimension size) { return "dimension"; }

  static String describeKey(int key) {
    return switch (key) {
      case KeyEvent.VK_A -> "A";
      case KeyEvent.VK_ENTER -> "enter";
      default -> "other";
    };
  }

  static int getSize(JDBCType type) {
    return type == null ? 0 : switch (type) {
      case INTEGER -> 4;
      default -> 8;
    };
  }

  static void trace() {
    if (!SHOWS_WINDOW)
      return;
    Toolkit.getDefaultToolkit().beep();
  }

  private static List<Dimension> sort(List<Dimension> sizes) throws Exception {
    Runtime.getRuntime().loadLibrary(readName());
    return sizes.stream().sorted(Comparator.comparing(size -> size.width)).toList();
  }

  static native String readName();

  public static void main(String[] args) {
    View view = SHOWS_WINDOW ? new WindowView() : new TextView();
    view.show();
    trace();
    Counter counter = new Counter();
    for (ActionListener listener : List.<ActionListener>of(counter, event -> counter.count += 10))
      listener.actionPerformed(null);
    System.out.println(counter.count + " " + describeKey(65) + " " + BorderLayout.NORTH + " " +
                       TOP);
    System.out.println(describe((Dimension)null) + " " + describe(view) + " " + getSize(null));
    try {
      query(true);
    } catch (SQLWarning failure) {
      javax.swing.JOptionPane.showMessageDialog(null, failure.getSQLState());
    }
    for (Object value : new Object[] {"text", 1, true, counter, new Socket[1]}) {
      if (value instanceof Frame frame)
        frame.setBackground(Color.BLUE);
      System.out.println((value instanceof Constable) + " " + (value instanceof ConstantDesc) +
                         " " + (value instanceof java.util.EventListener) + " " +
                         (value instanceof Socket[]));
    }
    System.out.println(JFrame.class.getName() + " " + socket);
    try {
      socket.getPort();
    } catch (NullPointerException failure) {
      System.out.println(failure.getMessage());
    }
  }
}
