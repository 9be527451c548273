package java.awt;

import java.awt.geom.Rectangle2D;
import java.io.Serializable;

/** A rectangle with integer coordinates. One with a negative size does not exist. */
public class Rectangle extends Rectangle2D implements Shape, Serializable {
  public int x, y, width, height;

  public Rectangle() {}

  public Rectangle(int x, int y, int width, int height) { assignBounds(x, y, width, height); }

  public Rectangle(int width, int height) { this(0, 0, width, height); }

  public Rectangle(Rectangle other) { this(other.x, other.y, other.width, other.height); }

  public Rectangle(Point corner, Dimension size) {
    this(corner.x, corner.y, size.width, size.height);
  }

  public Rectangle(Point corner) { this(corner.x, corner.y, 0, 0); }

  public Rectangle(Dimension size) { this(size.width, size.height); }

  public double getX() { return x; }

  public double getY() { return y; }

  public double getWidth() { return width; }

  public double getHeight() { return height; }

  public Rectangle getBounds() { return new Rectangle(this); }

  public Rectangle2D getBounds2D() { return new Rectangle(this); }

  public Point getLocation() { return new Point(x, y); }

  public Dimension getSize() { return new Dimension(width, height); }

  public boolean isEmpty() { return width <= 0 || height <= 0; }

  public void setBounds(Rectangle other) { setBounds(other.x, other.y, other.width, other.height); }

  public void setBounds(int x, int y, int width, int height) { assignBounds(x, y, width, height); }

  public void setRect(double x, double y, double width, double height) {
    int left = (int)Math.floor(x), top = (int)Math.floor(y);
    assignBounds(left, top, roundSize(x, left, width), roundSize(y, top, height));
  }

  public void setLocation(Point corner) { setLocation(corner.x, corner.y); }

  public void setLocation(int x, int y) { assignBounds(x, y, width, height); }

  public void setSize(Dimension size) { setSize(size.width, size.height); }

  public void setSize(int width, int height) { assignBounds(x, y, width, height); }

  public void translate(int dx, int dy) {
    long left = (long)x + dx, top = (long)y + dy;
    assignBounds(saturate(left), saturate(top),
                 width < 0 ? width : saturate(width + left - saturate(left)),
                 height < 0 ? height : saturate(height + top - saturate(top)));
  }

  public void grow(int dx, int dy) {
    assignEdges((long)x - dx, (long)y - dy, getRight() + dx, getBottom() + dy);
  }

  public boolean contains(Point point) { return contains(point.x, point.y); }

  public boolean contains(int x, int y) { return super.contains(x, y); }

  public boolean contains(Rectangle other) {
    return contains(other.x, other.y, other.width, other.height);
  }

  public boolean contains(int x, int y, int width, int height) {
    return super.contains(x, y, width, height);
  }

  public boolean intersects(Rectangle other) { return super.intersects(other); }

  public Rectangle intersection(Rectangle other) {
    Rectangle result = new Rectangle();
    result.assignEdges(Math.max(x, other.x), Math.max(y, other.y),
                       Math.min(getRight(), other.getRight()),
                       Math.min(getBottom(), other.getBottom()));
    return result;
  }

  public Rectangle union(Rectangle other) {
    Rectangle result = new Rectangle(this);
    result.add(other);
    return result;
  }

  public void add(int x, int y) { add(new Rectangle(x, y, 0, 0)); }

  public void add(Point point) { add(point.x, point.y); }

  public void add(Rectangle other) {
    if ((width | height) < 0)
      assignBounds(other.x, other.y, other.width, other.height);
    else if ((other.width | other.height) >= 0)
      assignEdges(Math.min(x, other.x), Math.min(y, other.y),
                  Math.max(getRight(), other.getRight()), Math.max(getBottom(), other.getBottom()));
  }

  public int outcode(double x, double y) { return computeOutcode(this, x, y); }

  public Rectangle2D createIntersection(Rectangle2D other) {
    return other instanceof Rectangle that ? intersection(that)
                                           : getFrame().createIntersection(other);
  }

  public Rectangle2D createUnion(Rectangle2D other) {
    return other instanceof Rectangle that ? union(that) : getFrame().createUnion(other);
  }

  public String toString() {
    return getClass().getName() + "[x=" + x + ",y=" + y + ",width=" + width + ",height=" + height +
        "]";
  }

  private long getRight() { return (long)x + width; }

  private long getBottom() { return (long)y + height; }

  private void assignBounds(int x, int y, int width, int height) {
    this.x = x;
    this.y = y;
    this.width = width;
    this.height = height;
  }

  private void assignEdges(long left, long top, long right, long bottom) {
    assignBounds(saturate(left), saturate(top),
                 saturate(right - (right < left ? left : saturate(left))),
                 saturate(bottom - (bottom < top ? top : saturate(top))));
  }

  /** Returns the size that covers {@code size} once {@code start} has moved to {@code rounded}. */
  private static int roundSize(double start, int rounded, double size) {
    if (start > 2.0 * Integer.MAX_VALUE)
      return -1;
    double adjusted = size >= 0 ? size + (start - rounded) : size;
    return (int)(adjusted >= 0 ? Math.ceil(adjusted) : Math.floor(adjusted));
  }

  private static int saturate(long value) {
    return Math.clamp(value, Integer.MIN_VALUE, Integer.MAX_VALUE);
  }
}
