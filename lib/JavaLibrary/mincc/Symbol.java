package mincc;

/** Binds a static native method to the C function or LLVM intrinsic of this name. */
public @interface Symbol { String value(); }
