import java.util.Scanner;

/** Moves five bodies under their mutual gravity. */
public class Orbits {
    static final class Body {
        double x, y, vx, vy, mass;
    }

    static void advance(Body[] bodies, double time) {
        for (int i = 0; i < bodies.length; i++) {
            Body a = bodies[i];
            for (int j = i + 1; j < bodies.length; j++) {
                Body b = bodies[j];
                double dx = a.x - b.x, dy = a.y - b.y;
                double squared = dx * dx + dy * dy + 0.01;
                double pull = time / (squared * Math.sqrt(squared));
                a.vx -= dx * b.mass * pull;
                a.vy -= dy * b.mass * pull;
                b.vx += dx * a.mass * pull;
                b.vy += dy * a.mass * pull;
            }
        }
        for (Body body : bodies) {
            body.x += time * body.vx;
            body.y += time * body.vy;
        }
    }

    public static void main(String[] args) {
        int steps = new Scanner(System.in).nextInt();
        Body[] bodies = new Body[5];
        for (int i = 0; i < bodies.length; i++) {
            bodies[i] = new Body();
            bodies[i].x = i * i;
            bodies[i].vy = i == 0 ? 0 : 1.0 / i;
            bodies[i].mass = i == 0 ? 1 : 0.0001;
        }
        for (int i = 0; i < steps; i++) {
            advance(bodies, 0.001);
        }
        System.out.println((long) (bodies[4].x * 1e6));
    }
}
