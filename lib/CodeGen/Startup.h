// Emits the C `main` function, which passes the program's descriptor (abi::Program) to the runtime.
#pragma once

namespace mincc::codegen {

class ModuleEmitter;

/// Call this last, since the descriptor lists the globals and files that the functions use.
void emitMain(ModuleEmitter &M);

} // namespace mincc::codegen
