import java.util.Scanner;

/** Groups points of six dimensions around twelve centres, by forty steps of k-means. */
public class Clusters {
    static final int DIMENSIONS = 6, GROUPS = 12, STEPS = 40;

    static double squaredDistance(double[] a, double[] b) {
        double sum = 0;
        for (int d = 0; d < a.length; d++)
            sum += (a[d] - b[d]) * (a[d] - b[d]);
        return sum;
    }

    static int nearest(double[] point, double[][] centres) {
        int best = 0;
        double least = squaredDistance(point, centres[0]);
        for (int g = 1; g < centres.length; g++) {
            double distance = squaredDistance(point, centres[g]);
            if (distance < least) {
                least = distance;
                best = g;
            }
        }
        return best;
    }

    static void moveCentres(double[][] points, int[] group, double[][] centres) {
        double[][] sums = new double[GROUPS][DIMENSIONS];
        int[] members = new int[GROUPS];
        for (int i = 0; i < points.length; i++) {
            members[group[i]]++;
            for (int d = 0; d < DIMENSIONS; d++)
                sums[group[i]][d] += points[i][d];
        }
        for (int g = 0; g < GROUPS; g++)
            if (members[g] > 0)
                for (int d = 0; d < DIMENSIONS; d++)
                    centres[g][d] = sums[g][d] / members[g];
    }

    public static void main(String[] args) {
        int count = new Scanner(System.in).nextInt();
        double[][] points = new double[count][DIMENSIONS];
        int seed = 7;
        for (double[] point : points)
            for (int d = 0; d < DIMENSIONS; d++) {
                seed = seed * 1664525 + 1013904223;
                point[d] = (seed >>> 12) / 10000.0;
            }
        double[][] centres = new double[GROUPS][DIMENSIONS];
        int[] group = new int[count];
        for (int i = 0; i < count; i++)
            group[i] = i % GROUPS;

        int changes = 0;
        for (int step = 0; step < STEPS; step++) {
            moveCentres(points, group, centres);
            for (int i = 0; i < count; i++) {
                int best = nearest(points[i], centres);
                if (best != group[i]) {
                    group[i] = best;
                    changes++;
                }
            }
        }
        double spread = 0;
        for (int i = 0; i < count; i++)
            spread += Math.sqrt(squaredDistance(points[i], centres[group[i]]));
        System.out.println(changes + " " + (long) spread);
    }
}
