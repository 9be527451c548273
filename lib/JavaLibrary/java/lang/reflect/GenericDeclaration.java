package java.lang.reflect;

/** A declaration that can have type parameters. */
public interface GenericDeclaration extends AnnotatedElement {
  TypeVariable<?>[] getTypeParameters();
}
