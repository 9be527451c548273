package java.awt.geom;

import java.awt.Rectangle;
import java.awt.Shape;
import java.io.Serializable;
import mincc.Machine;

/** A line segment. */
public abstract class Line2D implements Shape, Cloneable {
  /** The form with float coordinates. */
  public static class Float extends Line2D implements Serializable {
    public float x1, y1, x2, y2;

    public Float() {}

    public Float(float x1, float y1, float x2, float y2) { setLine(x1, y1, x2, y2); }

    public double getX1() { return x1; }

    public double getY1() { return y1; }

    public double getX2() { return x2; }

    public double getY2() { return y2; }

    public void setLine(float x1, float y1, float x2, float y2) {
      this.x1 = x1;
      this.y1 = y1;
      this.x2 = x2;
      this.y2 = y2;
    }

    public void setLine(double x1, double y1, double x2, double y2) {
      setLine((float)x1, (float)y1, (float)x2, (float)y2);
    }

    public Float(Point2D start, Point2D end) { setLine(start, end); }

    public Point2D getP1() { return new Point2D.Float(x1, y1); }

    public Point2D getP2() { return new Point2D.Float(x2, y2); }

    public Rectangle2D getBounds2D() {
      return new Rectangle2D.Float(Math.min(x1, x2), Math.min(y1, y2), Math.abs(x2 - x1),
                                   Math.abs(y2 - y1));
    }
  }

  /** The form with double coordinates. */
  public static class Double extends Line2D implements Serializable {
    public double x1, y1, x2, y2;

    public Double() {}

    public Double(double x1, double y1, double x2, double y2) { setLine(x1, y1, x2, y2); }

    public double getX1() { return x1; }

    public double getY1() { return y1; }

    public double getX2() { return x2; }

    public double getY2() { return y2; }

    public void setLine(double x1, double y1, double x2, double y2) {
      this.x1 = x1;
      this.y1 = y1;
      this.x2 = x2;
      this.y2 = y2;
    }

    public Double(Point2D start, Point2D end) { setLine(start, end); }

    public Point2D getP1() { return new Point2D.Double(x1, y1); }

    public Point2D getP2() { return new Point2D.Double(x2, y2); }

    public Rectangle2D getBounds2D() {
      return new Rectangle2D.Double(Math.min(x1, x2), Math.min(y1, y2), Math.abs(x2 - x1),
                                    Math.abs(y2 - y1));
    }
  }

  protected Line2D() {}

  public static int relativeCCW(double x1, double y1, double x2, double y2, double x, double y) {
    double dx = x2 - x1, dy = y2 - y1, offsetX = x - x1, offsetY = y - y1;
    double side = offsetX * dy - offsetY * dx;
    if (side == 0) { // The point is collinear: before the segment, on it or beyond it.
      side = offsetX * dx + offsetY * dy;
      if (side > 0)
        side = Math.max((offsetX - dx) * dx + (offsetY - dy) * dy, 0);
    }
    return (int)Math.signum(side);
  }

  public static boolean linesIntersect(double x1, double y1, double x2, double y2, double x3,
                                       double y3, double x4, double y4) {
    return relativeCCW(x1, y1, x2, y2, x3, y3) * relativeCCW(x1, y1, x2, y2, x4, y4) <= 0 &&
        relativeCCW(x3, y3, x4, y4, x1, y1) * relativeCCW(x3, y3, x4, y4, x2, y2) <= 0;
  }

  public static double ptSegDistSq(double x1, double y1, double x2, double y2, double x, double y) {
    double dx = x2 - x1, dy = y2 - y1, offsetX = x - x1, offsetY = y - y1;
    if (!(offsetX * dx + offsetY * dy <= 0)) {
      offsetX = dx - offsetX;
      offsetY = dy - offsetY;
      if (!(offsetX * dx + offsetY * dy <= 0))
        return computeRejectionSq(offsetX, offsetY, dx, dy);
    }
    return offsetX * offsetX + offsetY * offsetY;
  }

  public static double ptSegDist(double x1, double y1, double x2, double y2, double x, double y) {
    return Math.sqrt(ptSegDistSq(x1, y1, x2, y2, x, y));
  }

  public static double ptLineDistSq(double x1, double y1, double x2, double y2, double x,
                                    double y) {
    return computeRejectionSq(x - x1, y - y1, x2 - x1, y2 - y1);
  }

  public static double ptLineDist(double x1, double y1, double x2, double y2, double x, double y) {
    return Math.sqrt(ptLineDistSq(x1, y1, x2, y2, x, y));
  }

  public abstract double getX1();

  public abstract double getY1();

  public abstract double getX2();

  public abstract double getY2();

  public abstract Point2D getP1();

  public abstract Point2D getP2();

  public abstract void setLine(double x1, double y1, double x2, double y2);

  public void setLine(Point2D start, Point2D end) {
    setLine(start.getX(), start.getY(), end.getX(), end.getY());
  }

  public void setLine(Line2D other) {
    setLine(other.getX1(), other.getY1(), other.getX2(), other.getY2());
  }

  public int relativeCCW(double x, double y) {
    return relativeCCW(getX1(), getY1(), getX2(), getY2(), x, y);
  }

  public int relativeCCW(Point2D point) { return relativeCCW(point.getX(), point.getY()); }

  public double ptSegDistSq(double x, double y) {
    return ptSegDistSq(getX1(), getY1(), getX2(), getY2(), x, y);
  }

  public double ptSegDistSq(Point2D point) { return ptSegDistSq(point.getX(), point.getY()); }

  public double ptSegDist(double x, double y) {
    return ptSegDist(getX1(), getY1(), getX2(), getY2(), x, y);
  }

  public double ptSegDist(Point2D point) { return ptSegDist(point.getX(), point.getY()); }

  public double ptLineDistSq(double x, double y) {
    return ptLineDistSq(getX1(), getY1(), getX2(), getY2(), x, y);
  }

  public double ptLineDistSq(Point2D point) { return ptLineDistSq(point.getX(), point.getY()); }

  public double ptLineDist(double x, double y) {
    return ptLineDist(getX1(), getY1(), getX2(), getY2(), x, y);
  }

  public double ptLineDist(Point2D point) { return ptLineDist(point.getX(), point.getY()); }

  public boolean intersectsLine(double x1, double y1, double x2, double y2) {
    return linesIntersect(x1, y1, x2, y2, getX1(), getY1(), getX2(), getY2());
  }

  public boolean intersectsLine(Line2D other) {
    return intersectsLine(other.getX1(), other.getY1(), other.getX2(), other.getY2());
  }

  public boolean contains(double x, double y) { return false; }

  public boolean contains(Point2D point) { return false; }

  public boolean contains(double x, double y, double width, double height) { return false; }

  public boolean contains(Rectangle2D area) { return false; }

  public boolean intersects(double x, double y, double width, double height) {
    return intersects(new Rectangle2D.Double(x, y, width, height));
  }

  public boolean intersects(Rectangle2D area) { return area.intersectsLine(this); }

  public Rectangle getBounds() { return getBounds2D().getBounds(); }

  public Object clone() { return Machine.copy(this); }

  /** Returns the squared length of the component of (x, y) that is perpendicular to (dx, dy). */
  private static double computeRejectionSq(double x, double y, double dx, double dy) {
    double product = x * dx + y * dy;
    return Math.max(x * x + y * y - product * product / (dx * dx + dy * dy), 0);
  }
}
