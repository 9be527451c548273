// Formats a `long` as a time, so that a program with printf compiles no calendar. Most of Java's
// fields are strftime's fields of the same letter.
#include "Time.h"

#include <cinttypes>
#include <cstdio>
#include <cstdlib>
#include <ctime>

namespace mincc::java {

/// Before the year 1900 the JDK's zone offsets differ from the C library's, and then its calendar.
constexpr int64_t EarliestMillisecond = -2'208'988'800'000;

/// Returns the strftime pattern of \p Field, or null if it is the same letter.
static const char *getPattern(int32_t Field) {
  switch (Field) {
  case 'c':
    return "%a %b %d %H:%M:%S %Z %Y";
  case 'e':
    return "%-d";
  case 'k':
    return "%-H";
  case 'l':
    return "%-I";
  case 'p':
    return "%P";
  default:
    return nullptr;
  }
}

bool writeTime(int32_t Field, int64_t Milliseconds, TextWriter &Out) {
  int Fraction = static_cast<int>((Milliseconds % 1000 + 1000) % 1000);
  time_t Seconds = Milliseconds / 1000 - (Milliseconds % 1000 < 0);
  tm Local{};
  if (Milliseconds < EarliestMillisecond || !localtime_r(&Seconds, &Local))
    return false;

  // Where the database has no abbreviation, it has an offset such as "-03".
  char Offset[sizeof("GMT+00:00") + 20];
  if (!isAsciiLetter(Local.tm_zone[0])) {
    long Minutes = std::labs(Local.tm_gmtoff) / 60;
    std::snprintf(Offset, sizeof(Offset), "GMT%c%02ld:%02ld", Local.tm_zone[0], Minutes / 60,
                  Minutes % 60);
    Local.tm_zone = Offset;
  }

  char Buffer[64] = "";
  const char SameLetter[] = {'%', static_cast<char>(Field), '\0'};
  const char *Pattern = getPattern(Field);
  if (Field == 'L' || Field == 'N')
    std::snprintf(Buffer, sizeof(Buffer), "%03d%s", Fraction, Field == 'N' ? "000000" : "");
  else if (Field == 'Q' || Field == 's')
    std::snprintf(Buffer, sizeof(Buffer), "%" PRId64,
                  Field == 's' ? Milliseconds / 1000 : Milliseconds);
  else
    std::strftime(Buffer, sizeof(Buffer), Pattern ? Pattern : SameLetter, &Local);
  Out.add(Buffer);
  return true;
}

} // namespace mincc::java
