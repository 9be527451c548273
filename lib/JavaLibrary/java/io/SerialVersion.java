package java.io;

import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.List;
import mincc.Reflection;

/** The default serialVersionUID: Java Object Serialization Specification, section 4.6. */
final class SerialVersion {
  private static final int CLASS_MODIFIERS =
      Modifier.PUBLIC | Modifier.FINAL | Modifier.INTERFACE | Modifier.ABSTRACT;

  private record Member(String name, int modifiers, String descriptor)
      implements Comparable<Member> {
    public int compareTo(Member other) {
      int order = name.compareTo(other.name);
      return order != 0 ? order : descriptor.compareTo(other.descriptor);
    }
  }

  private SerialVersion() {}

  static long compute(Class<?> type) {
    try {
      if (!type.isArray()) // As in the JDK, this initialises the class.
        Class.forName(type.getName());
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      writeDefinition(new DataOutputStream(bytes), type);
      byte[] digest = MessageDigest.getInstance("SHA-1").digest(bytes.toByteArray());
      return Long.reverseBytes(DataFormat.getBits(digest, 0, Long.BYTES));
    } catch (IOException | ClassNotFoundException | NoSuchAlgorithmException exception) {
      throw new InternalError(exception);
    }
  }

  private static void writeDefinition(DataOutputStream out, Class<?> type) throws IOException {
    out.writeUTF(type.getName());
    int modifiers = type.getModifiers() & CLASS_MODIFIERS;
    boolean isEmptyInterface = type.isInterface() && type.getDeclaredMethods().length == 0;
    out.writeInt(isEmptyInterface ? modifiers & ~Modifier.ABSTRACT : modifiers);
    if (type.isArray())
      return;

    List<String> interfaces = new ArrayList<>();
    for (Class<?> implemented : type.getInterfaces())
      interfaces.add(implemented.getName());
    interfaces.sort(null);
    for (String name : interfaces)
      out.writeUTF(name);

    List<Member> members = listFields(type);
    if (Reflection.hasStaticInitializer(type))
      members.add(new Member("<clinit>", Modifier.STATIC, "()V"));
    members.addAll(listExecutables(type.getDeclaredConstructors()));
    members.addAll(listExecutables(type.getDeclaredMethods()));
    for (Member member : members) {
      out.writeUTF(member.name);
      out.writeInt(member.modifiers);
      out.writeUTF(member.descriptor);
    }
  }

  private static List<Member> listFields(Class<?> type) {
    List<Member> members = new ArrayList<>();
    for (Field field : type.getDeclaredFields()) {
      int modifiers = field.getModifiers() & Modifier.fieldModifiers();
      if (!Modifier.isPrivate(modifiers) ||
          (modifiers & (Modifier.STATIC | Modifier.TRANSIENT)) == 0)
        members.add(new Member(field.getName(), modifiers, field.getType().descriptorString()));
    }
    members.sort(null);
    return members;
  }

  private static List<Member> listExecutables(Executable[] executables) {
    List<Member> members = new ArrayList<>();
    for (Executable executable : executables) {
      int modifiers = executable.getModifiers() & Modifier.methodModifiers();
      if (Modifier.isPrivate(modifiers))
        continue;
      StringBuilder descriptor = new StringBuilder("(");
      for (Class<?> parameter : executable.getParameterTypes())
        descriptor.append(parameter.descriptorString());
      Method method = executable instanceof Method found ? found : null;
      descriptor.append(')').append(method == null ? "V"
                                                   : method.getReturnType().descriptorString());
      members.add(new Member(method == null ? "<init>" : method.getName(), modifiers,
                             descriptor.toString()));
    }
    members.sort(null);
    members.replaceAll(
        member -> new Member(member.name, member.modifiers, member.descriptor.replace('/', '.')));
    return members;
  }
}
