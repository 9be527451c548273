// The value classes of java.awt: colours, rectangles and line segments.
// RUN: %mincc -O0 --run %s | diff - %S/Geometry.stdout

import java.awt.*;
import java.awt.geom.*;
import java.util.Arrays;
import java.util.Random;

public class Geometry {
  static final Random random = new Random(1);

  static int nextCoordinate() { return random.nextInt(-2, 7); }

  static Rectangle createRectangle() {
    return new Rectangle(nextCoordinate(), nextCoordinate(), nextCoordinate(), nextCoordinate());
  }

  static Object[] describeColor() {
    Color color = new Color(random.nextInt() & random.nextInt(), true);
    float[] hsb = Color.RGBtoHSB(color.getRed(), color.getGreen(), color.getBlue(), null);
    return new Object[] {color,
                         color.brighter(),
                         color.darker(),
                         hsb,
                         color.getRGBComponents(null),
                         Color.getHSBColor(random.nextFloat(), hsb[1], hsb[2])};
  }

  static Object[] describeRectangles() {
    Rectangle a = createRectangle(), b = createRectangle(), grown = a.getBounds(),
              rounded = new Rectangle();
    Rectangle2D real = new Rectangle2D.Float(b.x / 3f, b.y / 2f, b.width * 0.7f, b.height);
    grown.grow(b.x, b.y);
    grown.add(b.getLocation());
    rounded.setRect(real);
    return new Object[] {a.union(b),
                         a.intersection(b),
                         a.intersects(b),
                         a.contains(b),
                         a.contains(b.x, b.y),
                         a.outcode(b.x, b.y),
                         grown,
                         rounded,
                         real.getBounds(),
                         a.createUnion(real),
                         real.createIntersection(real),
                         real.hashCode(),
                         a.getSize(),
                         a.getSize().hashCode()};
  }

  static Object[] describeLines() {
    Line2D line = new Line2D.Double(nextCoordinate(), nextCoordinate(), nextCoordinate() / 3.0, 1);
    Point2D point = new Point2D.Float(nextCoordinate(), nextCoordinate());
    return new Object[] {point,
                         line.relativeCCW(point),
                         line.ptSegDist(point),
                         line.ptLineDist(point),
                         line.intersects(createRectangle()),
                         line.intersectsLine(new Line2D.Float(point, new Point())),
                         line.getBounds2D()};
  }

  public static void main(String[] args) {
    int checksum = 0;
    for (int i = 0; i < 2000; i++) {
      String text = Arrays.deepToString(
          new Object[] {describeColor(), describeRectangles(), describeLines()});
      checksum = 31 * checksum + text.hashCode();
      if (i < 3)
        System.out.println(text);
    }
    System.out.println(checksum + " " + Color.ORANGE + Color.decode("#010203") +
                       Color.BLACK.brighter());
    try {
      new Color(256, 0, -1);
    } catch (IllegalArgumentException failure) {
      System.out.println(failure);
    }
  }
}
