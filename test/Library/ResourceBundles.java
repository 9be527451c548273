// The search for a bundle among classes and resources, its parents, and a custom Control.
// RUN: %run-configurations %s %S/Inputs/Show.java --resource-path=%S/Inputs/Bundles

import java.io.*;
import java.util.*;

public class ResourceBundles {
  public static class Numbers_fr extends ListResourceBundle {
    protected Object[][] getContents() {
      return new Object[][] {{"one", "un"}, {"list", new String[] {"a"}}};
    }
  }

  static void describe(String baseName, Locale locale) {
    Show.outcome(() -> {
      ResourceBundle bundle = ResourceBundle.getBundle(baseName, locale);
      Show.values(bundle.getLocale(), bundle.getBaseBundleName(), bundle.keySet(),
                  Collections.list(bundle.getKeys()),
                  bundle == ResourceBundle.getBundle(baseName, locale));
      return bundle.getString("greeting") + bundle.containsKey("farewell");
    });
  }

  public static void main(String[] arguments) throws IOException {
    Locale.setDefault(Locale.US);
    describe("Messages", Locale.GERMANY);
    describe("Messages", Locale.ITALY);
    describe("ResourceBundles$Numbers", Locale.FRANCE);
    describe("ResourceBundles$Numbers", Locale.ITALY);
    Locale.setDefault(Locale.GERMAN);
    describe("Messages", Locale.ITALY);
    describe("Messages", Locale.ROOT);

    ResourceBundle.Control control =
        ResourceBundle.Control.getNoFallbackControl(ResourceBundle.Control.FORMAT_PROPERTIES);
    Show.values(ResourceBundle.getBundle("Messages", Locale.ITALY, control).getString("greeting"));
    for (String tag : "und und-US zh-TW zh-Hans nb-NO no nn-NO sr-Latn-RS-1996-POSIX".split(" "))
      Show.values(control.getCandidateLocales("a", Locale.forLanguageTag(tag)),
                  control.toBundleName("a", Locale.forLanguageTag(tag)));
    Show.values(new PropertyResourceBundle(
                    new ByteArrayInputStream(new byte[] {'a', '=', (byte)0xE9, 'b', 'c'}))
                    .getString("a"));
  }
}
