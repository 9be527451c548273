// Writing a class of the library that has no serialized form throws, and the program continues.
// RUN: %mincc -O0 --run %s | FileCheck %s

import java.io.*;

public class SerializationRefusal {
  public static void main(String[] args) throws IOException {
    try (ObjectOutputStream out = new ObjectOutputStream(new ByteArrayOutputStream())) {
      out.writeObject(new java.security.SecureRandom());
    } catch (NotSerializableException exception) {
      System.out.println("caught: " + exception.getMessage());
    }
  }
}

// CHECK: caught: mincc does not support serializing the class 'java.security.SecureRandom'
