package java.awt;

import java.io.Serializable;

/** An sRGB colour with an alpha component. */
public class Color implements Serializable {
  public static final Color white = new Color(0xFFFFFF), WHITE = white;
  public static final Color lightGray = new Color(0xC0C0C0), LIGHT_GRAY = lightGray;
  public static final Color gray = new Color(0x808080), GRAY = gray;
  public static final Color darkGray = new Color(0x404040), DARK_GRAY = darkGray;
  public static final Color black = new Color(0x000000), BLACK = black;
  public static final Color red = new Color(0xFF0000), RED = red;
  public static final Color pink = new Color(0xFFAFAF), PINK = pink;
  public static final Color orange = new Color(0xFFC800), ORANGE = orange;
  public static final Color yellow = new Color(0xFFFF00), YELLOW = yellow;
  public static final Color green = new Color(0x00FF00), GREEN = green;
  public static final Color magenta = new Color(0xFF00FF), MAGENTA = magenta;
  public static final Color cyan = new Color(0x00FFFF), CYAN = cyan;
  public static final Color blue = new Color(0x0000FF), BLUE = blue;

  private static final double BRIGHTNESS_FACTOR = 0.7;
  /** The least component that brighter increases. */
  private static final int MIN_SCALABLE = 3;

  private final int argb;
  /** Red, green, blue and alpha, if the constructor's arguments were floats. Otherwise null. */
  private float[] exactComponents;

  public Color(int rgb) { this(rgb, false); }

  public Color(int argb, boolean hasAlpha) { this.argb = hasAlpha ? argb : argb | 0xFF00_0000; }

  public Color(int r, int g, int b) { this(r, g, b, 255); }

  public Color(int r, int g, int b, int a) {
    if ((r | g | b | a) >>> 8 != 0)
      throw new IllegalArgumentException(
          "Color parameter outside of expected range:" + describeInvalid(a, " Alpha") +
          describeInvalid(r, " Red") + describeInvalid(g, " Green") + describeInvalid(b, " Blue"));
    argb = a << 24 | r << 16 | g << 8 | b;
  }

  public Color(float r, float g, float b) { this(r, g, b, 1f); }

  public Color(float r, float g, float b, float a) {
    this((int)(r * 255 + 0.5), (int)(g * 255 + 0.5), (int)(b * 255 + 0.5), (int)(a * 255 + 0.5));
    exactComponents = new float[] {r, g, b, a};
  }

  public static Color decode(String text) throws NumberFormatException {
    return new Color(Integer.decode(text));
  }

  public static Color getColor(String property) { return getColor(property, null); }

  public static Color getColor(String property, Color fallback) {
    Integer rgb = Integer.getInteger(property);
    return rgb == null ? fallback : new Color(rgb);
  }

  public static Color getColor(String property, int fallback) {
    return getColor(property, new Color(fallback));
  }

  public static Color getHSBColor(float hue, float saturation, float brightness) {
    return new Color(HSBtoRGB(hue, saturation, brightness));
  }

  public static int HSBtoRGB(float hue, float saturation, float brightness) {
    if (saturation == 0)
      return packComponents(brightness, brightness, brightness);
    float sector = (hue - (float)Math.floor(hue)) * 6;
    float fraction = sector - (float)Math.floor(sector);
    float minimum = brightness * (1 - saturation);
    float falling = brightness * (1 - saturation * fraction);
    float rising = brightness * (1 - saturation * (1 - fraction));
    return switch ((int)sector) {
      case 0 -> packComponents(brightness, rising, minimum);
      case 1 -> packComponents(falling, brightness, minimum);
      case 2 -> packComponents(minimum, brightness, rising);
      case 3 -> packComponents(minimum, falling, brightness);
      case 4 -> packComponents(rising, minimum, brightness);
      case 5 -> packComponents(brightness, minimum, falling);
      default -> packComponents(0, 0, 0);
    };
  }

  public static float[] RGBtoHSB(int r, int g, int b, float[] result) {
    int maximum = Math.max(r, Math.max(g, b));
    float range = maximum - Math.min(r, Math.min(g, b));
    float saturation = maximum == 0 ? 0 : range / maximum;
    float hue = 0;
    if (saturation != 0) {
      float redGap = (maximum - r) / range, greenGap = (maximum - g) / range,
            blueGap = (maximum - b) / range;
      hue = (r == maximum   ? blueGap - greenGap
             : g == maximum ? 2 + redGap - blueGap
                            : 4 + greenGap - redGap) /
            6;
    }
    result = result == null ? new float[3] : result;
    result[0] = hue < 0 ? hue + 1 : hue;
    result[1] = saturation;
    result[2] = maximum / 255f;
    return result;
  }

  public int getRGB() { return argb; }

  public int getRed() { return getRGB() >> 16 & 0xFF; }

  public int getGreen() { return getRGB() >> 8 & 0xFF; }

  public int getBlue() { return getRGB() & 0xFF; }

  public int getAlpha() { return getRGB() >>> 24; }

  public float[] getRGBComponents(float[] result) { return copyComponents(result, 4); }

  public float[] getRGBColorComponents(float[] result) { return copyComponents(result, 3); }

  public float[] getComponents(float[] result) { return getRGBComponents(result); }

  public float[] getColorComponents(float[] result) { return getRGBColorComponents(result); }

  public Color brighter() {
    if ((getRGB() & 0xFF_FFFF) == 0)
      return new Color(MIN_SCALABLE, MIN_SCALABLE, MIN_SCALABLE, getAlpha());
    return new Color(brightenComponent(getRed()), brightenComponent(getGreen()),
                     brightenComponent(getBlue()), getAlpha());
  }

  public Color darker() {
    return new Color((int)(getRed() * BRIGHTNESS_FACTOR), (int)(getGreen() * BRIGHTNESS_FACTOR),
                     (int)(getBlue() * BRIGHTNESS_FACTOR), getAlpha());
  }

  public boolean equals(Object other) {
    return other instanceof Color that && getRGB() == that.getRGB();
  }

  public int hashCode() { return argb; }

  public String toString() {
    return getClass().getName() + "[r=" + getRed() + ",g=" + getGreen() + ",b=" + getBlue() + "]";
  }

  private float[] copyComponents(float[] result, int count) {
    int[] components = {getRed(), getGreen(), getBlue(), getAlpha()};
    result = result == null ? new float[count] : result;
    for (int i = 0; i < count; i++)
      result[i] = exactComponents != null ? exactComponents[i] : components[i] / 255f;
    return result;
  }

  private static int brightenComponent(int value) {
    return value == 0 ? 0 : Math.min((int)(Math.max(value, MIN_SCALABLE) / BRIGHTNESS_FACTOR), 255);
  }

  private static int packComponents(float r, float g, float b) {
    return 0xFF00_0000 | (int)(r * 255 + 0.5f) << 16 | (int)(g * 255 + 0.5f) << 8 |
        (int)(b * 255 + 0.5f);
  }

  private static String describeInvalid(int value, String name) {
    return value >>> 8 == 0 ? "" : name;
  }
}
