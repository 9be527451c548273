// Every constant NaN has the bits of Double.NaN or Float.NaN.
// RUN: %run-configurations %s
class Main {
    public static void main(String[] args) {
        for (double value : new double[] {Double.NaN, -Double.NaN, 1.0 % 0, 1 / 0.0 - 1 / 0.0, Float.NaN})
            System.out.println(Long.toHexString(Double.doubleToRawLongBits(value)));
        for (float value : new float[] {Float.NaN, 0 * (-1f / 0), (float) Double.NaN})
            System.out.println(Integer.toHexString(Float.floatToRawIntBits(value)));
    }
}
