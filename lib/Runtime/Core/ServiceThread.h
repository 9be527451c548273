// The runtime's own threads, which run no compiled code.
#pragma once

namespace mincc::runtime {

/// Starts a thread that never ends. Returns false if the system cannot create it.
bool startServiceThread(const char *Name, void *(*Function)(void *));

} // namespace mincc::runtime
