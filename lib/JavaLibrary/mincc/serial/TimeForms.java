package mincc.serial;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.io.StreamCorruptedException;
import java.time.*;

/**
 * The serialized forms of java.time. Each value is external data of the class {@code
 * java.time.Ser}, and starts with a tag for its type. See LibraryForms.
 */
final class TimeForms {
  private static final String CLASS_NAME = "java.time.Ser";
  private static final int DURATION = 1, INSTANT = 2, LOCAL_DATE = 3, LOCAL_TIME = 4,
                           LOCAL_DATE_TIME = 5, ZONED_DATE_TIME = 6, ZONE_REGION = 7,
                           ZONE_OFFSET = 8, OFFSET_TIME = 9, OFFSET_DATE_TIME = 10, YEAR = 11,
                           YEAR_MONTH = 12, MONTH_DAY = 13, PERIOD = 14;
  /** An offset is one byte of quarter hours, or else this byte and then the seconds. */
  private static final int OFFSET_IN_SECONDS = 127, QUARTER_HOUR = 900;

  private TimeForms() {}

  /** Returns null for an object of another class. */
  static SerialState save(Object instance) throws IOException {
    SerialState state = new SerialState(CLASS_NAME);
    return write(state.getOutput(), instance) ? state : null;
  }

  /** Returns null for the state of another class. */
  static Object create(SerialState state) throws IOException {
    return state.className.equals(CLASS_NAME) ? read(state.getInput()) : null;
  }

  private static DataOutput startValue(DataOutput out, int tag) throws IOException {
    out.writeByte(tag);
    return out;
  }

  private static boolean write(DataOutput out, Object instance) throws IOException {
    switch (instance) {
    case Duration value ->
      writeSeconds(startValue(out, DURATION), value.getSeconds(), value.getNano());
    case Instant value ->
      writeSeconds(startValue(out, INSTANT), value.getEpochSecond(), value.getNano());
    case LocalDate value -> writeDate(startValue(out, LOCAL_DATE), value);
    case LocalTime value -> writeTime(startValue(out, LOCAL_TIME), value);
    case LocalDateTime value -> writeDateTime(startValue(out, LOCAL_DATE_TIME), value);
    case ZonedDateTime value -> {
      writeDateTime(startValue(out, ZONED_DATE_TIME), value.toLocalDateTime());
      writeOffset(out, value.getOffset());
      write(out, value.getZone());
    }
    case ZoneOffset value -> writeOffset(startValue(out, ZONE_OFFSET), value);
    case ZoneId value -> startValue(out, ZONE_REGION).writeUTF(value.getId());
    case OffsetTime value -> {
      writeTime(startValue(out, OFFSET_TIME), value.toLocalTime());
      writeOffset(out, value.getOffset());
    }
    case OffsetDateTime value -> {
      writeDateTime(startValue(out, OFFSET_DATE_TIME), value.toLocalDateTime());
      writeOffset(out, value.getOffset());
    }
    case Year value -> startValue(out, YEAR).writeInt(value.getValue());
    case YearMonth value -> {
      startValue(out, YEAR_MONTH).writeInt(value.getYear());
      out.writeByte(value.getMonthValue());
    }
    case MonthDay value -> {
      startValue(out, MONTH_DAY).writeByte(value.getMonthValue());
      out.writeByte(value.getDayOfMonth());
    }
    case Period value -> {
      startValue(out, PERIOD).writeInt(value.getYears());
      out.writeInt(value.getMonths());
      out.writeInt(value.getDays());
    }
    default -> {
      return false;
    }
    }
    return true;
  }

  private static Object read(DataInput in) throws IOException {
    return switch (in.readByte()) {
      case DURATION -> Duration.ofSeconds(in.readLong(), in.readInt());
      case INSTANT -> Instant.ofEpochSecond(in.readLong(), in.readInt());
      case LOCAL_DATE -> readDate(in);
      case LOCAL_TIME -> readTime(in);
      case LOCAL_DATE_TIME -> readDate(in).atTime(readTime(in));
      case ZONED_DATE_TIME ->
        ZonedDateTime.ofInstant(readDate(in).atTime(readTime(in)), readOffset(in),
                                (ZoneId)read(in));
      case ZONE_REGION -> ZoneId.of(in.readUTF());
      case ZONE_OFFSET -> readOffset(in);
      case OFFSET_TIME -> OffsetTime.of(readTime(in), readOffset(in));
      case OFFSET_DATE_TIME -> OffsetDateTime.of(readDate(in), readTime(in), readOffset(in));
      case YEAR -> Year.of(in.readInt());
      case YEAR_MONTH -> YearMonth.of(in.readInt(), in.readByte());
      case MONTH_DAY -> MonthDay.of(in.readByte(), in.readByte());
      case PERIOD -> Period.of(in.readInt(), in.readInt(), in.readInt());
      default -> throw new StreamCorruptedException("Unknown serialized type");
    };
  }

  private static void writeSeconds(DataOutput out, long seconds, int nanos) throws IOException {
    out.writeLong(seconds);
    out.writeInt(nanos);
  }

  private static void writeDateTime(DataOutput out, LocalDateTime value) throws IOException {
    writeDate(out, value.toLocalDate());
    writeTime(out, value.toLocalTime());
  }

  private static void writeDate(DataOutput out, LocalDate date) throws IOException {
    out.writeInt(date.getYear());
    out.writeByte(date.getMonthValue());
    out.writeByte(date.getDayOfMonth());
  }

  private static LocalDate readDate(DataInput in) throws IOException {
    return LocalDate.of(in.readInt(), in.readByte(), in.readByte());
  }

  /** Trailing zero parts are omitted, and the last part before them is complemented. */
  private static void writeTime(DataOutput out, LocalTime time) throws IOException {
    int[] parts = {time.getHour(), time.getMinute(), time.getSecond(), time.getNano()};
    int last = 3;
    while (last > 0 && parts[last] == 0)
      last--;
    for (int i = 0; i <= Math.min(last, 2); i++)
      out.writeByte(i == last ? ~parts[i] : parts[i]);
    if (last == 3)
      out.writeInt(parts[3]);
  }

  private static LocalTime readTime(DataInput in) throws IOException {
    int[] parts = new int[3];
    for (int i = 0; i < parts.length; i++) {
      parts[i] = in.readByte();
      if (parts[i] < 0) {
        parts[i] = ~parts[i];
        return LocalTime.of(parts[0], parts[1], parts[2]);
      }
    }
    return LocalTime.of(parts[0], parts[1], parts[2], in.readInt());
  }

  private static void writeOffset(DataOutput out, ZoneOffset offset) throws IOException {
    int seconds = offset.getTotalSeconds();
    if (seconds % QUARTER_HOUR == 0)
      out.writeByte(seconds / QUARTER_HOUR);
    else
      startValue(out, OFFSET_IN_SECONDS).writeInt(seconds);
  }

  private static ZoneOffset readOffset(DataInput in) throws IOException {
    int quarterHours = in.readByte();
    return ZoneOffset.ofTotalSeconds(
        quarterHours == OFFSET_IN_SECONDS ? in.readInt() : quarterHours * QUARTER_HOUR);
  }
}
