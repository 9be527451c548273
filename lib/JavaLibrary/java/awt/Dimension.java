package java.awt;

import java.awt.geom.Dimension2D;
import java.io.Serializable;

/** An integer width and height. */
public class Dimension extends Dimension2D implements Serializable {
  public int width;
  public int height;

  public Dimension() {}

  public Dimension(Dimension other) { this(other.width, other.height); }

  public Dimension(int width, int height) {
    this.width = width;
    this.height = height;
  }

  public double getWidth() { return width; }

  public double getHeight() { return height; }

  public Dimension getSize() { return new Dimension(width, height); }

  public void setSize(Dimension other) { setSize(other.width, other.height); }

  public void setSize(double width, double height) {
    setSize((int)Math.ceil(width), (int)Math.ceil(height));
  }

  public void setSize(int width, int height) {
    this.width = width;
    this.height = height;
  }

  public boolean equals(Object other) {
    return other instanceof Dimension that && width == that.width && height == that.height;
  }

  public int hashCode() { return (width + height) * (width + height + 1) / 2 + width; }

  public String toString() {
    return getClass().getName() + "[width=" + width + ",height=" + height + "]";
  }
}
