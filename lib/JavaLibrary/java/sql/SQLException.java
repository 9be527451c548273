package java.sql;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;

/** A database error, with its SQL state, its vendor's code and a chain of further errors. */
public class SQLException extends Exception implements Iterable<Throwable> {
  private String state;
  private int vendorCode;
  private SQLException next;

  public SQLException() {}

  public SQLException(String reason) { super(reason); }

  public SQLException(String reason, String state) { this(reason, state, 0); }

  public SQLException(String reason, String state, int vendorCode) {
    super(reason);
    this.state = state;
    this.vendorCode = vendorCode;
  }

  public SQLException(Throwable cause) { super(cause); }

  public SQLException(String reason, Throwable cause) { super(reason, cause); }

  public SQLException(String reason, String state, Throwable cause) {
    this(reason, state, 0, cause);
  }

  public SQLException(String reason, String state, int vendorCode, Throwable cause) {
    super(reason, cause);
    this.state = state;
    this.vendorCode = vendorCode;
  }

  public String getSQLState() { return state; }

  public int getErrorCode() { return vendorCode; }

  public SQLException getNextException() { return next; }

  public void setNextException(SQLException exception) {
    SQLException last = this;
    while (last.next != null)
      last = last.next;
    last.next = exception;
  }

  /** Iterates over the chained exceptions, each followed by its causes. */
  public Iterator<Throwable> iterator() {
    ArrayList<Throwable> chain = new ArrayList<>();
    for (SQLException link = this; link != null; link = link.getNextException())
      for (Throwable cause = link; cause != null; cause = cause.getCause())
        chain.add(cause);
    return Collections.unmodifiableList(chain).iterator();
  }
}
