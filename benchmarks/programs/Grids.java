import java.util.Scanner;

/** Spreads heat over a two-dimensional array, and multiplies it by itself. */
public class Grids {
    static void spread(double[][] from, double[][] to, int n) {
        for (int i = 1; i < n - 1; i++) {
            for (int j = 1; j < n - 1; j++) {
                to[i][j] = (from[i - 1][j] + from[i + 1][j] + from[i][j - 1] + from[i][j + 1]) / 4;
            }
        }
    }

    static double[][] multiply(double[][] a, double[][] b, int n) {
        double[][] product = new double[n][n];
        for (int i = 0; i < n; i++) {
            for (int k = 0; k < n; k++) {
                for (int j = 0; j < n; j++) {
                    product[i][j] += a[i][k] * b[k][j];
                }
            }
        }
        return product;
    }

    public static void main(String[] args) {
        int n = new Scanner(System.in).nextInt();
        double[][] heat = new double[n][n], next = new double[n][n];
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                heat[i][j] = next[i][j] = (i * 7 + j * 13) % 101;
            }
        }
        double total = 0;
        for (int round = 0; round < 100; round++) {
            for (int step = 0; step < 100; step++) {
                spread(heat, next, n);
                spread(next, heat, n);
            }
            total += multiply(heat, next, n)[n / 2][n / 3];
        }
        System.out.println((long) total);
    }
}
