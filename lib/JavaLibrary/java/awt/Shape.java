package java.awt;

import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;

/** A geometric figure, with its bounds and hit tests. */
public interface Shape {
  Rectangle getBounds();

  Rectangle2D getBounds2D();

  boolean contains(double x, double y);

  boolean contains(Point2D point);

  boolean contains(double x, double y, double width, double height);

  boolean contains(Rectangle2D area);

  boolean intersects(double x, double y, double width, double height);

  boolean intersects(Rectangle2D area);
}
