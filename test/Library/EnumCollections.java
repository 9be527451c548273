// Sets and maps of enums, and finding an enum's constants from its Class.
// RUN: %run-configurations %s %S/Inputs/Show.java

import java.util.*;

public class EnumCollections {
  enum Coin {
    PENNY,
    NICKEL {
      public String toString() { return "five"; }
    },
    DIME,
    QUARTER
  }

  enum Logging {
    ONLY;
    static { System.out.println("initialised"); }
  }

  public static void main(String[] arguments) {
    // The Class comes from a constant here, before any literal has named it.
    Show.values(EnumSet.complementOf(EnumSet.of(Coin.NICKEL)),
                EnumSet.range(Coin.NICKEL, Coin.DIME));
    Show.values(Coin.NICKEL.getClass().isEnum(), Coin.DIME.getClass().isEnum(),
                String.class.getEnumConstants());
    Show.values(EnumSet.allOf(Coin.class), EnumSet.noneOf(Coin.class),
                Enum.valueOf(Coin.class, "DIME"));
    Show.outcome(() -> EnumSet.range(Coin.DIME, Coin.PENNY));
    Show.outcome(() -> Enum.valueOf(Coin.class, "EURO"));

    Class<Logging> logging = Logging.class;
    Show.values("named", logging.getSimpleName());
    for (Logging constant : logging.getEnumConstants())
      Show.values(constant);

    Map<Coin, Integer> counts = new EnumMap<>(Coin.class);
    for (Coin coin : List.of(Coin.QUARTER, Coin.PENNY, Coin.QUARTER))
      counts.merge(coin, 1, Integer::sum);
    Show.values(counts, counts.remove(Coin.PENNY), counts.keySet(), counts.get(null));
    Show.outcome(() -> java.math.RoundingMode.valueOf("SIDEWAYS"));
  }
}
