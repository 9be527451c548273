package java.util.zip;

/** The signatures, sizes and field offsets of the ZIP format's records, as the JDK names them. */
interface ZipConstants {
  // The local header, which precedes an entry's data.
  long LOCSIG = 0x04034B50L;
  int LOCVER = 4, LOCFLG = 6, LOCHOW = 8, LOCTIM = 10, LOCCRC = 14, LOCSIZ = 18, LOCLEN = 22,
      LOCNAM = 26, LOCEXT = 28, LOCHDR = 30;

  // The data descriptor, which may follow the data.
  long EXTSIG = 0x08074B50L;
  int EXTCRC = 4, EXTSIZ = 8, EXTLEN = 12, EXTHDR = 16;

  // An entry of the central directory.
  long CENSIG = 0x02014B50L;
  int CENVEM = 4, CENVER = 6, CENFLG = 8, CENHOW = 10, CENTIM = 12, CENCRC = 16, CENSIZ = 20,
      CENLEN = 24, CENNAM = 28, CENEXT = 30, CENCOM = 32, CENDSK = 34, CENATT = 36, CENATX = 38,
      CENOFF = 42, CENHDR = 46;

  // The end of the central directory.
  long ENDSIG = 0x06054B50L;
  int ENDSUB = 8, ENDTOT = 10, ENDSIZ = 12, ENDOFF = 16, ENDCOM = 20, ENDHDR = 22;
}
