package java.io;

/** Reads and writes the primitive fields and arrays of an object stream, by their type codes. */
final class PrimitiveCodec {
  private PrimitiveCodec() {}

  /** Returns the size of a value in bytes, or 0 for a reference. */
  static int getSize(char code) {
    return switch (code) {
      case 'B', 'Z' -> 1;
      case 'C', 'S' -> 2;
      case 'F', 'I' -> 4;
      case 'D', 'J' -> 8;
      default -> 0;
    };
  }

  /** Returns the boxed default value of a field. */
  static Object getZero(char code) {
    return switch (code) {
      case 'B' -> (Object)(byte)0;
      case 'C' -> (Object)'\0';
      case 'D' -> (Object)0.0;
      case 'F' -> (Object)0.0f;
      case 'I' -> (Object)0;
      case 'J' -> (Object)0L;
      case 'S' -> (Object)(short)0;
      case 'Z' -> (Object) false;
      default -> null;
    };
  }

  static void write(DataOutput out, char code, Object value) throws IOException {
    switch (code) {
    case 'B' -> out.writeByte((Byte)value);
    case 'C' -> out.writeChar((Character)value);
    case 'D' -> out.writeDouble((Double)value);
    case 'F' -> out.writeFloat((Float)value);
    case 'I' -> out.writeInt((Integer)value);
    case 'J' -> out.writeLong((Long)value);
    case 'S' -> out.writeShort((Short)value);
    default -> out.writeBoolean((Boolean)value);
    }
  }

  static Object read(DataInput in, char code) throws IOException {
    return switch (code) {
      case 'B' -> (Object) in.readByte();
      case 'C' -> (Object) in.readChar();
      case 'D' -> (Object) in.readDouble();
      case 'F' -> (Object) in.readFloat();
      case 'I' -> (Object) in.readInt();
      case 'J' -> (Object) in.readLong();
      case 'S' -> (Object) in.readShort();
      default -> (Object) in.readBoolean();
    };
  }

  static void writeArray(DataOutput out, Object array, int length) throws IOException {
    if (array instanceof byte[] bytes) {
      out.write(bytes);
      return;
    }
    for (int i = 0; i < length; i++) {
      switch (array) {
      case int[] values -> out.writeInt(values[i]);
      case double[] values -> out.writeDouble(values[i]);
      case long[] values -> out.writeLong(values[i]);
      case char[] values -> out.writeChar(values[i]);
      case float[] values -> out.writeFloat(values[i]);
      case short[] values -> out.writeShort(values[i]);
      default -> out.writeBoolean(((boolean[])array)[i]);
      }
    }
  }

  static void readArray(DataInput in, Object array, int length) throws IOException {
    if (array instanceof byte[] bytes) {
      in.readFully(bytes);
      return;
    }
    for (int i = 0; i < length; i++) {
      switch (array) {
      case int[] values -> values[i] = in.readInt();
      case double[] values -> values[i] = in.readDouble();
      case long[] values -> values[i] = in.readLong();
      case char[] values -> values[i] = in.readChar();
      case float[] values -> values[i] = in.readFloat();
      case short[] values -> values[i] = in.readShort();
      default -> ((boolean[])array)[i] = in.readBoolean();
      }
    }
  }
}
