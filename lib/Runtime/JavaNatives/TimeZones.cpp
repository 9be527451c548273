// Reads the system's time-zone database: TZif files (RFC 9636) under $TZDIR or /usr/share/zoneinfo.
#include "Text.h"

#include <algorithm>
#include <array>
#include <climits>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <dirent.h>
#include <span>
#include <unistd.h>

namespace mincc::java {
namespace {

constexpr int SecondsPerHour = 3600;
constexpr const char *LocalZonePath = "/etc/localtime";

/// The contents of a TZif file, of which the largest have about 4 KB.
class ZoneFile {
  static constexpr size_t HeaderSize = 44;
  static constexpr size_t TypeSize = 6;

  std::array<char, 16384> Bytes{};
  size_t Size = 0;
  size_t Times = 0;
  size_t Footer = 0;
  int TransitionCount = 0;
  int TypeCount = 0;

  /// Reads a signed big-endian integer of \p Width bytes.
  int64_t readInteger(size_t Offset, int Width) const {
    uint64_t Value = Bytes[Offset] & 0x80 ? UINT64_MAX : 0;
    for (int I = 0; I < Width; ++I)
      Value = Value << 8 | static_cast<uint8_t>(Bytes[Offset + I]);
    return static_cast<int64_t>(Value);
  }

  /// Reads the header at \p Offset and returns the end of its data block, or 0 if it is invalid.
  size_t readHeader(size_t Offset, int TimeSize) {
    if (Offset + HeaderSize > Size || std::memcmp(&Bytes[Offset], "TZif", 4) != 0)
      return 0;
    auto GetCount = [&](size_t Index) -> uint64_t {
      return static_cast<uint32_t>(readInteger(Offset + 20 + 4 * Index, 4));
    };
    Times = Offset + HeaderSize;
    uint64_t End = Times + GetCount(0) + GetCount(1) + GetCount(2) * (TimeSize + 4) +
                   GetCount(3) * (TimeSize + 1) + GetCount(4) * TypeSize + GetCount(5);
    TransitionCount = static_cast<int>(GetCount(3));
    TypeCount = static_cast<int>(GetCount(4));
    return End < Size && TypeCount > 0 ? static_cast<size_t>(End) : 0;
  }

  /// Period 0 precedes the first transition.
  size_t getType(int Period) const {
    size_t Indices = Times + size_t{8} * TransitionCount;
    int Index = Period == 0 ? 0 : static_cast<uint8_t>(Bytes[Indices + Period - 1]);
    return Indices + TransitionCount + TypeSize * std::min(Index, TypeCount - 1);
  }

public:
  bool read(const char *Path) {
    FILE *File = std::fopen(Path, "rbe");
    if (!File)
      return false;
    Size = std::fread(Bytes.data(), 1, Bytes.size() - 1, File);
    std::fclose(File);
    Bytes[Size] = '\0';
    size_t SecondHeader = readHeader(0, 4);
    Footer = SecondHeader ? readHeader(SecondHeader, 8) : 0;
    return Footer != 0;
  }

  std::string_view getContents() const { return {Bytes.data(), Size}; }
  int getPeriodCount() const { return TransitionCount + 1; }
  int64_t getStart(int Period) const {
    return Period == 0 ? INT64_MIN : readInteger(Times + size_t{8} * (Period - 1), 8);
  }
  int64_t getOffset(int Period) const { return readInteger(getType(Period), 4); }
  bool isDaylight(int Period) const { return Bytes[getType(Period) + 4]; }
  const char *getFooter() const { return &Bytes[Footer + 1]; }
};

/// The POSIX TZ string that describes the years after a file's last transition.
struct RecurringRules {
  /// The month, the week (5 for the last), the day of the week and the wall-clock second.
  using Rule = std::array<int64_t, 4>;

  int64_t Standard = 0;
  int64_t Daylight = 0;
  Rule Start{};
  Rule End{};

  /// Returns false if the rules for daylight saving time are not of the form Mm.w.d.
  bool parse(const char *Footer) {
    Standard = Daylight = -parseTime(Footer = skipName(Footer));
    if (*Footer == '\n' || *Footer == '\0')
      return true;
    Footer = skipName(Footer);
    Daylight = *Footer == ',' ? Standard + SecondsPerHour : -parseTime(Footer);
    if (!parseRule(Footer, Start) || !parseRule(Footer, End))
      return false;
    // The JDK has no negative daylight saving time: Ireland's standard time is its winter's.
    if (Daylight < Standard) {
      std::swap(Daylight, Standard);
      std::swap(Start, End);
    }
    return true;
  }

private:
  static const char *skipName(const char *Text) {
    if (*Text == '<')
      Text += std::strcspn(Text, ">");
    while (isAsciiLetter(*Text) || *Text == '>')
      ++Text;
    return Text;
  }

  static int64_t parseDigits(const char *&Text) {
    int64_t Value = 0;
    for (int Count = 0; Count < 3 && isAsciiDigit(*Text); ++Count)
      Value = 10 * Value + *Text++ - '0';
    return Value;
  }

  static int64_t parseTime(const char *&Text) {
    int Sign = *Text == '-' ? -1 : 1;
    Text += *Text == '-' || *Text == '+';
    int64_t Seconds = parseDigits(Text) * SecondsPerHour;
    for (int Unit = 60; *Text == ':'; Unit /= 60)
      Seconds += parseDigits(++Text) * Unit;
    return Sign * Seconds;
  }

  static bool parseRule(const char *&Text, Rule &Result) {
    if (*Text++ != ',')
      return false;
    for (int I = 0; I < 3; ++I) {
      if (*Text != (I == 0 ? 'M' : '.'))
        return false;
      Result[I] = parseDigits(++Text);
    }
    Result[3] = *Text == '/' ? parseTime(++Text) : int64_t{2} * SecondsPerHour;
    return Result[0] >= 1 && Result[0] <= 12;
  }
};

/// A file says only whether a period has daylight saving time, so its standard offset is inferred
/// from the nearest periods without.
int64_t inferStandardOffset(const ZoneFile &File, int Period) {
  int64_t Offset = File.getOffset(Period);
  int Count = File.getPeriodCount();
  if (!File.isDaylight(Period)) {
    // Summer is flagged as standard time where winter has negative daylight saving time.
    auto IsNegative = [&](int Other) {
      return Other < Count && File.isDaylight(Other) &&
             File.getOffset(Other) == Offset - SecondsPerHour;
    };
    bool IsSummer =
        Period > 0 && IsNegative(Period - 1) && (Period + 1 == Count || IsNegative(Period + 1));
    return IsSummer ? Offset - SecondsPerHour : Offset;
  }
  int Previous = Period;
  int Next = Period;
  while (Previous > 0 && File.isDaylight(Previous))
    --Previous;
  while (Next + 1 < Count && File.isDaylight(Next))
    ++Next;
  int64_t Before = File.getOffset(Previous);
  int64_t After = File.getOffset(Next);
  if (Before == Offset - SecondsPerHour || After == Offset - SecondsPerHour)
    return Offset - SecondsPerHour;
  if (Before > Offset && (After > Offset || Next == Period))
    return Offset;
  for (int64_t Candidate : {Before, After})
    if (Candidate < Offset && Offset - Candidate <= int64_t{2} * SecondsPerHour)
      return Candidate;
  return Offset - SecondsPerHour;
}

/// The path of a file or directory of the database.
class DatabasePath {
  std::array<char, PATH_MAX> Path{};
  size_t RootLength;

public:
  DatabasePath() {
    const char *Root = std::getenv("TZDIR");
    std::snprintf(Path.data(), Path.size(), "%s", Root && *Root ? Root : "/usr/share/zoneinfo");
    RootLength = size();
  }

  const char *get() const { return Path.data(); }
  size_t size() const { return std::strlen(get()); }
  const char *getZoneId() const { return get() + RootLength + 1; }
  void truncate(size_t Length) { Path[Length] = '\0'; }
  void append(const char *Name) {
    size_t Length = size();
    std::snprintf(&Path[Length], Path.size() - Length, "/%s", Name);
  }
};

/// The IDs of zones start with a capital, unlike `posix`, `right` and the database's other files.
bool isZoneName(std::string_view Name) {
  return !Name.empty() && Name[0] >= 'A' && Name[0] <= 'Z' && Name != "Factory" && Name != "ROC" &&
         Name != "GMT+0" && Name != "GMT-0";
}

/// Calls \p Visit with the ID and the file of each zone under \p Path.
template <typename Visitor>
void visitZones(DatabasePath &Path, ZoneFile &File, Visitor Visit) {
  DIR *Directory = opendir(Path.get());
  if (!Directory) {
    if (File.read(Path.get()))
      Visit(Path.getZoneId());
    return;
  }
  size_t Length = Path.size();
  while (const dirent *Entry = readdir(Directory)) {
    Path.append(Entry->d_name);
    if (Entry->d_name[0] != '.' && isZoneName(Path.getZoneId()))
      visitZones(Path, File, Visit);
    Path.truncate(Length);
  }
  closedir(Directory);
}

void writeSystemZoneId(TextWriter &Out) {
  std::array<char, PATH_MAX> Target{};
  const char *Id = std::getenv("TZ");
  if ((!Id || !*Id) && readlink(LocalZonePath, Target.data(), Target.size() - 1) > 0) {
    constexpr const char *Root = "zoneinfo/";
    const char *Found = std::strstr(Target.data(), Root);
    Id = Found ? Found + std::strlen(Root) : nullptr;
  }
  if (Id && *Id) {
    Id += *Id == ':';
    return Out.add(std::strncmp(Id, "posix/", 6) == 0 ? Id + 6 : Id);
  }
  ZoneFile Local;
  ZoneFile File;
  DatabasePath Path;
  if (Local.read(LocalZonePath))
    visitZones(Path, File, [&](const char *Candidate) {
      if (Out.size() == 0 && File.getContents() == Local.getContents())
        Out.add(Candidate);
    });
}

} // namespace

extern "C" {

/// Writes a zone's recurring rules, then each period's start, offset and standard offset, as
/// mincc.ZoneDatabase reads them. Returns their count, 0 if there is no valid file for \p Id, or -1
/// if there is no database.
int mincc_java_read_zone(const char16_t *Id, int Length, int64_t *Destination, int Capacity) {
  DatabasePath Path;
  if (access(Path.get(), R_OK) != 0)
    return -1;
  std::array<char, NAME_MAX> Name{};
  for (int I = 0; I < Length; ++I) {
    if (I + 1 == NAME_MAX || Id[I] <= ' ' || Id[I] >= 0x7F || Id[I] == '.' ||
        (I > 0 && Id[I] == '/' && Id[I - 1] == '/'))
      return 0;
    Name[I] = static_cast<char>(Id[I]);
  }
  Path.append(Name.data());
  ZoneFile File;
  RecurringRules Rules;
  if (!isZoneName(Name.data()) || !File.read(Path.get()) || !Rules.parse(File.getFooter()))
    return 0;
  int Count = 0;
  auto Add = [&](std::span<const int64_t> Values) {
    for (int64_t Value : Values)
      if (Count++ < Capacity)
        Destination[Count - 1] = Value;
  };
  Add({{Rules.Standard, Rules.Daylight}});
  Add(Rules.Start);
  Add(Rules.End);
  for (int Period = 0; Period < File.getPeriodCount(); ++Period)
    Add({{File.getStart(Period), File.getOffset(Period), inferStandardOffset(File, Period)}});
  return Count;
}

/// Writes the ID of each zone, followed by a space.
int mincc_java_list_zones(char16_t *Destination, int Capacity) {
  TextWriter Out(Destination, Capacity);
  DatabasePath Path;
  ZoneFile File;
  visitZones(Path, File, [&](const char *Id) {
    Out.add(Id);
    Out.add(' ');
  });
  return Out.size();
}

/// Writes the ID that $TZ or /etc/localtime specifies, or nothing.
int mincc_java_system_zone_id(char16_t *Destination, int Capacity) {
  TextWriter Out(Destination, Capacity);
  writeSystemZoneId(Out);
  return Out.size();
}

/// Returns the C library's current offset from UTC, in seconds.
int32_t mincc_java_system_zone_offset() {
  time_t Now = std::time(nullptr);
  tm Local{};
  return localtime_r(&Now, &Local) ? static_cast<int32_t>(Local.tm_gmtoff) : 0;
}

} // extern "C"

} // namespace mincc::java
