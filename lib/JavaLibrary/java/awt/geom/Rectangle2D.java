package java.awt.geom;

import java.io.Serializable;
import mincc.Internal;

/** An axis-aligned rectangle. It contains its top and left edges, but not the other two. */
public abstract class Rectangle2D extends RectangularShape {
  /** The form with float coordinates. */
  public static class Float extends Rectangle2D implements Serializable {
    public float x, y, width, height;

    public Float() {}

    public Float(float x, float y, float width, float height) { setRect(x, y, width, height); }

    public double getX() { return x; }

    public double getY() { return y; }

    public double getWidth() { return width; }

    public double getHeight() { return height; }

    public void setRect(float x, float y, float width, float height) {
      this.x = x;
      this.y = y;
      this.width = width;
      this.height = height;
    }

    public void setRect(double x, double y, double width, double height) {
      setRect((float)x, (float)y, (float)width, (float)height);
    }

    public boolean isEmpty() { return width <= 0 || height <= 0; }

    public int outcode(double pointX, double pointY) {
      return computeOutcode(this, pointX, pointY);
    }

    public Rectangle2D getBounds2D() { return new Float(x, y, width, height); }

    public Rectangle2D createIntersection(Rectangle2D other) {
      Rectangle2D result = other instanceof Float ? new Float() : new Double();
      intersect(this, other, result);
      return result;
    }

    public Rectangle2D createUnion(Rectangle2D other) {
      Rectangle2D result = other instanceof Float ? new Float() : new Double();
      union(this, other, result);
      return result;
    }

    public String toString() {
      return getClass().getName() + "[x=" + x + ",y=" + y + ",w=" + width + ",h=" + height + "]";
    }
  }

  /** The form with double coordinates. */
  public static class Double extends Rectangle2D implements Serializable {
    public double x, y, width, height;

    public Double() {}

    public Double(double x, double y, double width, double height) { setRect(x, y, width, height); }

    public double getX() { return x; }

    public double getY() { return y; }

    public double getWidth() { return width; }

    public double getHeight() { return height; }

    public void setRect(double x, double y, double width, double height) {
      this.x = x;
      this.y = y;
      this.width = width;
      this.height = height;
    }

    public boolean isEmpty() { return width <= 0 || height <= 0; }

    public int outcode(double pointX, double pointY) {
      return computeOutcode(this, pointX, pointY);
    }

    public Rectangle2D getBounds2D() { return new Double(x, y, width, height); }

    public Rectangle2D createIntersection(Rectangle2D other) {
      Rectangle2D result = new Double();
      intersect(this, other, result);
      return result;
    }

    public Rectangle2D createUnion(Rectangle2D other) {
      Rectangle2D result = new Double();
      union(this, other, result);
      return result;
    }

    public String toString() {
      return getClass().getName() + "[x=" + x + ",y=" + y + ",w=" + width + ",h=" + height + "]";
    }
  }

  public static final int OUT_LEFT = 1, OUT_TOP = 2, OUT_RIGHT = 4, OUT_BOTTOM = 8;

  protected Rectangle2D() {}

  public static void intersect(Rectangle2D a, Rectangle2D b, Rectangle2D result) {
    double left = Math.max(a.getMinX(), b.getMinX()), top = Math.max(a.getMinY(), b.getMinY());
    result.setFrame(left, top, Math.min(a.getMaxX(), b.getMaxX()) - left,
                    Math.min(a.getMaxY(), b.getMaxY()) - top);
  }

  public static void union(Rectangle2D a, Rectangle2D b, Rectangle2D result) {
    result.setFrameFromDiagonal(
        Math.min(a.getMinX(), b.getMinX()), Math.min(a.getMinY(), b.getMinY()),
        Math.max(a.getMaxX(), b.getMaxX()), Math.max(a.getMaxY(), b.getMaxY()));
  }

  @Internal
  public static int computeOutcode(Rectangle2D area, double x, double y) {
    int horizontal = area.getWidth() <= 0 ? OUT_LEFT | OUT_RIGHT
                     : x < area.getX()    ? OUT_LEFT
                     : x > area.getMaxX() ? OUT_RIGHT
                                          : 0;
    int vertical = area.getHeight() <= 0 ? OUT_TOP | OUT_BOTTOM
                   : y < area.getY()     ? OUT_TOP
                   : y > area.getMaxY()  ? OUT_BOTTOM
                                         : 0;
    return horizontal | vertical;
  }

  public abstract void setRect(double x, double y, double width, double height);

  public abstract int outcode(double x, double y);

  public abstract Rectangle2D createIntersection(Rectangle2D other);

  public abstract Rectangle2D createUnion(Rectangle2D other);

  public void setRect(Rectangle2D other) {
    setRect(other.getX(), other.getY(), other.getWidth(), other.getHeight());
  }

  public void setFrame(double x, double y, double width, double height) {
    setRect(x, y, width, height);
  }

  public int outcode(Point2D point) { return outcode(point.getX(), point.getY()); }

  public Rectangle2D getBounds2D() { return (Rectangle2D)clone(); }

  public boolean contains(double x, double y) {
    return x >= getX() && y >= getY() && x < getMaxX() && y < getMaxY();
  }

  public boolean contains(double x, double y, double width, double height) {
    return !isEmpty() && width > 0 && height > 0 && x >= getX() && y >= getY() &&
        x + width <= getMaxX() && y + height <= getMaxY();
  }

  public boolean intersects(double x, double y, double width, double height) {
    return !isEmpty() && width > 0 && height > 0 && x + width > getX() && y + height > getY() &&
        x < getMaxX() && y < getMaxY();
  }

  /** The Cohen-Sutherland algorithm, which moves the first end point onto the edges. */
  public boolean intersectsLine(double x1, double y1, double x2, double y2) {
    int endCode = outcode(x2, y2);
    for (int code; endCode != 0 && (code = outcode(x1, y1)) != 0;) {
      if ((code & endCode) != 0)
        return false;
      if ((code & (OUT_LEFT | OUT_RIGHT)) != 0) {
        double edge = (code & OUT_RIGHT) != 0 ? getMaxX() : getX();
        y1 += (edge - x1) * (y2 - y1) / (x2 - x1);
        x1 = edge;
      } else {
        double edge = (code & OUT_BOTTOM) != 0 ? getMaxY() : getY();
        x1 += (edge - y1) * (x2 - x1) / (y2 - y1);
        y1 = edge;
      }
    }
    return true;
  }

  public boolean intersectsLine(Line2D line) {
    return intersectsLine(line.getX1(), line.getY1(), line.getX2(), line.getY2());
  }

  public void add(double x, double y) { extendTo(x, y, x, y); }

  public void add(Point2D point) { add(point.getX(), point.getY()); }

  public void add(Rectangle2D other) {
    extendTo(other.getMinX(), other.getMinY(), other.getMaxX(), other.getMaxY());
  }

  public boolean equals(Object other) {
    return other == this || other instanceof Rectangle2D that && getX() == that.getX() &&
                                getY() == that.getY() && getWidth() == that.getWidth() &&
                                getHeight() == that.getHeight();
  }

  public int hashCode() {
    return Long.hashCode(getBits(getX()) + 37 * getBits(getY()) + 43 * getBits(getWidth()) +
                         47 * getBits(getHeight()));
  }

  private void extendTo(double minX, double minY, double maxX, double maxY) {
    double left = Math.min(getMinX(), minX), top = Math.min(getMinY(), minY);
    setRect(left, top, Math.max(getMaxX(), maxX) - left, Math.max(getMaxY(), maxY) - top);
  }

  private static long getBits(double value) { return java.lang.Double.doubleToLongBits(value); }
}
