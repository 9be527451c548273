// The language server, which implements the Language Server Protocol on standard input and output.
#pragma once

#include <string>

namespace mincc::lsp {

/// Serves one client until `exit` or the end of the input. Returns true if `shutdown` came first.
/// \p Library is the directory of the class library's sources.
bool serve(std::string Library);

} // namespace mincc::lsp
