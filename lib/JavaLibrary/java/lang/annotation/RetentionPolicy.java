package java.lang.annotation;

/** How long an annotation is kept. Reflection sees only those with RUNTIME. */
public enum RetentionPolicy { SOURCE, CLASS, RUNTIME }
