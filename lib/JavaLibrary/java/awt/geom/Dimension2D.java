package java.awt.geom;

import mincc.Machine;

/** A width and a height. */
public abstract class Dimension2D implements Cloneable {
  protected Dimension2D() {}

  public abstract double getWidth();

  public abstract double getHeight();

  public abstract void setSize(double width, double height);

  public void setSize(Dimension2D other) { setSize(other.getWidth(), other.getHeight()); }

  public Object clone() { return Machine.copy(this); }
}
