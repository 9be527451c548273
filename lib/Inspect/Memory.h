// A program's memory layout on one target, as blocks of parts. The dump prints these and the page
// draws them. Offsets and sizes come from Layout, or for a frame from the code generator.
#pragma once

#include "mincc/Inspect/Inspect.h"

namespace mincc::inspect {

/// This and BlockKind must match PART_KINDS and BLOCK_KINDS in Page/diagrams.js.
enum class PartKind : uint8_t {
  Value,
  Reference, ///< The collector traces it.
  Header,    ///< Added by the compiler: a vtable pointer, a length, a static or dynamic link.
  Padding,
  Omitted, ///< Elided elements, or a variable without storage.
  NewMethod,
  Override,
  InheritedMethod
};

struct Part {
  PartKind Kind;
  std::optional<int64_t> Offset; ///< Empty if it is determined at link time or run time.
  std::optional<uint64_t> Size;  ///< Empty if it depends on an array's length.
  std::string Name, Type, Note;
  const Decl *Declaration = nullptr;
};

enum class BlockKind : uint8_t { Record, Array, Object, VTable, Data, Frame };

struct Block {
  BlockKind Kind;
  std::string Title, Summary;
  const Decl *Declaration = nullptr; ///< The class or the function.
  std::vector<Part> Parts;
};

/// The blocks and their order are the same on each target. A class's vtable directly follows its
/// object.
std::vector<Block> mapMemory(const CheckedProgram &Program, backend::Architecture Arch);

StringRef getName(backend::Architecture Arch);

} // namespace mincc::inspect
