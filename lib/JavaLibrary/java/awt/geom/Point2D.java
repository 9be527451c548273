package java.awt.geom;

import java.io.Serializable;
import mincc.Machine;

/** A point in the plane. Programs with no graphics use it as a pair of numbers. */
public abstract class Point2D implements Cloneable {
  /** The form with float coordinates. */
  public static class Float extends Point2D implements Serializable {
    public float x, y;

    public Float() {}

    public Float(float x, float y) { setLocation(x, y); }

    public double getX() { return x; }

    public double getY() { return y; }

    public void setLocation(float x, float y) {
      this.x = x;
      this.y = y;
    }

    public void setLocation(double x, double y) { setLocation((float)x, (float)y); }

    public String toString() { return "Point2D.Float[" + x + ", " + y + "]"; }
  }

  /** The form with double coordinates. */
  public static class Double extends Point2D implements Serializable {
    public double x;
    public double y;

    public Double() {}

    public Double(double x, double y) {
      this.x = x;
      this.y = y;
    }

    public double getX() { return x; }

    public double getY() { return y; }

    public void setLocation(double x, double y) {
      this.x = x;
      this.y = y;
    }

    public String toString() { return "Point2D.Double[" + x + ", " + y + "]"; }
  }

  protected Point2D() {}

  public static double distanceSq(double x1, double y1, double x2, double y2) {
    return (x1 - x2) * (x1 - x2) + (y1 - y2) * (y1 - y2);
  }

  public static double distance(double x1, double y1, double x2, double y2) {
    return Math.sqrt(distanceSq(x1, y1, x2, y2));
  }

  public abstract double getX();

  public abstract double getY();

  public abstract void setLocation(double x, double y);

  public void setLocation(Point2D other) { setLocation(other.getX(), other.getY()); }

  public double distanceSq(double x, double y) { return distanceSq(x, y, getX(), getY()); }

  public double distanceSq(Point2D other) { return distanceSq(other.getX(), other.getY()); }

  public double distance(double x, double y) { return Math.sqrt(distanceSq(x, y)); }

  public double distance(Point2D other) { return Math.sqrt(distanceSq(other)); }

  public Object clone() { return Machine.copy(this); }

  public boolean equals(Object other) {
    return other instanceof Point2D that && getX() == that.getX() && getY() == that.getY();
  }

  public int hashCode() {
    return Long.hashCode(java.lang.Double.doubleToLongBits(getX()) ^
                         31 * java.lang.Double.doubleToLongBits(getY()));
  }
}
