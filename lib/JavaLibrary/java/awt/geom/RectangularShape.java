package java.awt.geom;

import java.awt.Rectangle;
import java.awt.Shape;
import mincc.Machine;

/** A shape that is defined by its rectangular frame. */
public abstract class RectangularShape implements Shape, Cloneable {
  protected RectangularShape() {}

  public abstract double getX();

  public abstract double getY();

  public abstract double getWidth();

  public abstract double getHeight();

  public abstract boolean isEmpty();

  public abstract void setFrame(double x, double y, double width, double height);

  public double getMinX() { return getX(); }

  public double getMinY() { return getY(); }

  public double getMaxX() { return getX() + getWidth(); }

  public double getMaxY() { return getY() + getHeight(); }

  public double getCenterX() { return getX() + getWidth() / 2; }

  public double getCenterY() { return getY() + getHeight() / 2; }

  public Rectangle2D getFrame() {
    return new Rectangle2D.Double(getX(), getY(), getWidth(), getHeight());
  }

  public void setFrame(Point2D corner, Dimension2D size) {
    setFrame(corner.getX(), corner.getY(), size.getWidth(), size.getHeight());
  }

  public void setFrame(Rectangle2D frame) {
    setFrame(frame.getX(), frame.getY(), frame.getWidth(), frame.getHeight());
  }

  public void setFrameFromDiagonal(double x1, double y1, double x2, double y2) {
    setFrame(x2 < x1 ? x2 : x1, y2 < y1 ? y2 : y1, Math.abs(x2 - x1), Math.abs(y2 - y1));
  }

  public void setFrameFromDiagonal(Point2D a, Point2D b) {
    setFrameFromDiagonal(a.getX(), a.getY(), b.getX(), b.getY());
  }

  public void setFrameFromCenter(double x, double y, double cornerX, double cornerY) {
    double halfWidth = Math.abs(cornerX - x), halfHeight = Math.abs(cornerY - y);
    setFrame(x - halfWidth, y - halfHeight, 2 * halfWidth, 2 * halfHeight);
  }

  public void setFrameFromCenter(Point2D center, Point2D corner) {
    setFrameFromCenter(center.getX(), center.getY(), corner.getX(), corner.getY());
  }

  public boolean contains(Point2D point) { return contains(point.getX(), point.getY()); }

  public boolean contains(Rectangle2D area) {
    return contains(area.getX(), area.getY(), area.getWidth(), area.getHeight());
  }

  public boolean intersects(Rectangle2D area) {
    return intersects(area.getX(), area.getY(), area.getWidth(), area.getHeight());
  }

  public Rectangle getBounds() {
    Rectangle bounds = new Rectangle();
    if (!(getWidth() < 0 || getHeight() < 0)) {
      double left = Math.floor(getX()), top = Math.floor(getY());
      bounds.setBounds((int)left, (int)top, (int)(Math.ceil(getMaxX()) - left),
                       (int)(Math.ceil(getMaxY()) - top));
    }
    return bounds;
  }

  public Object clone() { return Machine.copy(this); }
}
