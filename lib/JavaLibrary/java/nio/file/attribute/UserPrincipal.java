package java.nio.file.attribute;

import java.security.Principal;

/** An identity that can own a file. */
public interface UserPrincipal extends Principal {}
