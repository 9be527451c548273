import java.util.Scanner;

/** Traces rays among mirrored spheres, with a new object for every vector. */
public class Rays {
    record Vector(double x, double y, double z) {
        Vector plus(Vector v) { return new Vector(x + v.x, y + v.y, z + v.z); }
        Vector minus(Vector v) { return new Vector(x - v.x, y - v.y, z - v.z); }
        Vector times(double k) { return new Vector(x * k, y * k, z * k); }
        double dot(Vector v) { return x * v.x + y * v.y + z * v.z; }
        Vector unit() { return times(1 / Math.sqrt(dot(this))); }
    }

    record Sphere(Vector centre, double radius) {
        double distance(Vector origin, Vector direction) {
            Vector offset = centre.minus(origin);
            double along = offset.dot(direction);
            double square = along * along - offset.dot(offset) + radius * radius;
            return square < 0 ? -1 : along - Math.sqrt(square);
        }
    }

    static Vector trace(Sphere[] scene, Vector origin, Vector direction, int depth) {
        Sphere nearest = null;
        double best = 1e9;
        for (Sphere sphere : scene) {
            double distance = sphere.distance(origin, direction);
            if (distance > 1e-6 && distance < best) {
                best = distance;
                nearest = sphere;
            }
        }
        if (nearest == null || depth == 0) return direction.plus(new Vector(1, 1, 1));
        Vector point = origin.plus(direction.times(best));
        Vector normal = point.minus(nearest.centre).unit();
        Vector mirrored = direction.minus(normal.times(2 * direction.dot(normal)));
        return trace(scene, point, mirrored, depth - 1).times(0.75).plus(normal.times(0.125));
    }

    public static void main(String[] args) {
        int size = new Scanner(System.in).nextInt();
        Sphere[] scene = new Sphere[9];
        for (int i = 0; i < scene.length; i++) {
            scene[i] = new Sphere(new Vector(i % 3 * 2 - 2, i / 3 * 2 - 2, 6 + i % 2), 0.95);
        }
        Vector eye = new Vector(0, 0, 0), sum = eye;
        for (int y = 0; y < size; y++) {
            for (int x = 0; x < size; x++) {
                Vector direction = new Vector(x - size / 2, y - size / 2, size).unit();
                sum = sum.plus(trace(scene, eye, direction, 5));
            }
        }
        System.out.println((long) (sum.x + sum.y + sum.z));
    }
}
