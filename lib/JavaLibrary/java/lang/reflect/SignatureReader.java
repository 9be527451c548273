package java.lang.reflect;

import mincc.Metadata;
import mincc.MetadataReader;

/** Decodes the generic types in one entry of the signature table. */
final class SignatureReader {
  private final MetadataReader reader;
  /** The innermost declaration whose type parameters are in scope. */
  private final GenericDeclaration scope;

  private SignatureReader(MetadataReader reader, GenericDeclaration scope) {
    this.reader = reader;
    this.scope = scope;
  }

  /** Returns null if the declaration with the given {@code key} mentions no generic type. */
  static SignatureReader findEntry(int key, GenericDeclaration scope) {
    MetadataReader reader = MetadataReader.findEntry(Metadata.getSignatureTable(), key);
    return reader == null ? null : new SignatureReader(reader, scope);
  }

  /** The entry of a class or executable starts with the names of these, and then their bounds. */
  TypeVariable<?>[] readTypeParameters() {
    TypeVariable<?>[] parameters = new TypeVariable<?>[reader.readNumber()];
    for (int i = 0; i < parameters.length; i++)
      parameters[i] = new GenericTypes.Variable<>(scope, reader.readString());
    for (TypeVariable<?> parameter : parameters)
      ((GenericTypes.Variable<?>)parameter).bounds = readTypes();
    return parameters;
  }

  Type[] readTypes() {
    Type[] types = new Type[reader.readNumber()];
    for (int i = 0; i < types.length; i++)
      types[i] = readType();
    return types;
  }

  Type readType() {
    int tag = reader.readNumber();
    return switch (tag) {
      case MetadataReader.ARRAY -> {
        Type component = readType();
        yield component instanceof Class<?> erased ? erased.arrayType()
                                                   : new GenericTypes.GenericArray(component);
      }
      case MetadataReader.PARAMETERIZED ->
        new GenericTypes.Parameterized(reader.readClass(), readType(), readTypes());
      case MetadataReader.VARIABLE -> resolveVariable(reader.readString());
      case MetadataReader.WILDCARD -> new GenericTypes.Wildcard(readTypes(), readTypes());
      default -> reader.readClass(tag);
    };
  }

  private Type resolveVariable(String name) {
    GenericDeclaration declaration = scope;
    while (!declaresVariable(declaration, name))
      declaration = getEnclosingDeclaration(declaration);
    return new GenericTypes.Variable<>(declaration, name);
  }

  private static boolean declaresVariable(GenericDeclaration declaration, String name) {
    int key = declaration instanceof Executable executable
                  ? executable.key
                  : ((Class<?>)declaration).getMetadata().key;
    MetadataReader names = MetadataReader.findEntry(Metadata.getSignatureTable(), key);
    for (int count = names == null ? 0 : names.readNumber(); count > 0; count--)
      if (names.readString().equals(name))
        return true;
    return false;
  }

  private static GenericDeclaration getEnclosingDeclaration(GenericDeclaration declaration) {
    if (declaration instanceof Executable executable)
      return executable.declaringClass;
    Class<?> type = (Class<?>)declaration;
    Executable executable = type.getMetadata().getEnclosingExecutable();
    return executable != null ? executable : type.getEnclosingClass();
  }
}
