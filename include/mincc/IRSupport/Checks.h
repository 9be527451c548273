// Recognises run-time checks. A check is a conditional branch with one successor that can only
// fail: it reports an error or throws, by a call that does not return.
#pragma once

namespace llvm {
class BasicBlock;
} // namespace llvm

namespace mincc {

/// Returns true if every path from \p Block reaches `unreachable` within a few blocks, ignoring
/// unwind edges.
bool leadsToFailure(const llvm::BasicBlock *Block);

} // namespace mincc
