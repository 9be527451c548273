// The equality, hash codes, text and distance of java.awt points.
// RUN: %run-configurations %s %S/Inputs/Show.java

import java.awt.Point;
import java.awt.geom.Point2D;
import java.util.*;

public class Points {
  public static void main(String[] arguments) {
    Set<Point> corners = new HashSet<>();
    for (int i = 0; i < 6; i++)
      corners.add(new Point(i % 2, i / 2 % 2));
    Show.values(corners, new Point2D.Double(3, 4).distance(new Point()));
  }
}
