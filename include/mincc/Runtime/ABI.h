// The binary interface between compiled code and the runtime. The compiler includes this file too,
// for the constants and for the member order of each structure that it emits.
#pragma once

#include <cstddef>
#include <cstdint>

namespace mincc::abi {

/// Identifies a source line. The lines of all files are numbered in one sequence, from 1.
using GlobalLineNumber = uint32_t;

struct SourceFile {
  const char *Path;
  GlobalLineNumber LastLine;
};

/// The operation that mincc_fail_overflow reports.
enum class Operation : uint32_t { Add, Subtract, Multiply, Divide };

/// The stack has at least this many bytes beyond its limit, for the functions that have no check
/// and for reporting the overflow.
inline constexpr uint32_t StackReserve = 4 << 20;
/// The same in a program with threads, of which there may be thousands.
inline constexpr uint32_t ThreadStackReserve = 512 << 10;

/// The size, in words, of the argument of mincc_capture_frame.
inline constexpr uint32_t CapturedFrameWordCount = 17;

/// What mincc_begin_initialization returns for a class, and mincc_end_initialization takes.
enum class InitializationStatus : uint32_t {
  Claimed, ///< The calling thread has to run the initialiser.
  Usable,
  Failed
};

/// The address and size of every object are multiples of this.
inline constexpr uint32_t ObjectAlignment = 8;

/// Storing a reference at an address sets the byte `mincc_cards[uint32_t(address) >> CardShift]`.
inline constexpr unsigned CardShift = 9;

enum class TypeInfoKind : uint32_t { Class, Interface, PrimitiveArray, ReferenceArray };

struct VTable;

/// Run-time type information. It immediately precedes the type's vtable.
struct TypeInfo {
  /// The full name, a NUL and the simple name. A primitive array has its element type's names.
  const char *Names;
  const uint32_t *ReferenceOffsets; ///< Of a class's reference fields, ending with zero.
  const VTable *Element;            ///< Of a ReferenceArray.
  const uint8_t *Subtypes;          ///< Of an Interface: a bit for each Number.
  TypeInfoKind Kind;
  uint32_t Size; ///< Of an object, or of one element of an array.
  /// Classes are numbered in preorder, so a class and its subclasses have the numbers in [Number,
  /// Number + SubclassCount).
  uint32_t Number;
  uint32_t SubclassCount;
};

/// The members of TypeInfo, for the compiler.
enum class TypeInfoField : uint8_t {
  Names,
  ReferenceOffsets,
  Element,
  Subtypes,
  Kind,
  Size,
  Number,
  SubclassCount
};

/// Slot 0 of a vtable. The methods follow.
struct VTable {
  const VTable *Parent;

  const TypeInfo &getInfo() const { return reinterpret_cast<const TypeInfo *>(this)[-1]; }
};

/// The header of every object. The fields follow.
struct Object {
  const VTable *Type;
};

/// The header of every array. The elements follow, aligned to their size.
struct Array : Object {
  int32_t Length;
};

/// The section that holds a TraceEntry for each call.
inline constexpr const char *TraceSection = "mincc_trace";

/// A call in the source. Addresses fit in 32 bits because executables are not position-independent.
struct TraceEntry {
  uint32_t ReturnAddress; ///< Zero for a call that was inlined.
  uint32_t Names;         ///< The address of the caller's name, a NUL and its file's name.
  uint32_t Line;          ///< Zero if it is unknown.
  uint32_t InlinedAt;     ///< The distance back to the entry of the inlining call site, or zero.
};

/// The program's entry point and tables, which `main` passes to mincc_start.
struct Program {
  void (*Entry)();
  const SourceFile *Files; ///< In order of their lines, ending with a null Path.
  Object **const *Roots;   ///< The global variables that hold references, ending with null.
  // Null in a language without exceptions:
  void (*ThrowOutOfMemory)();
  void (*ThrowStackOverflow)();
  void (*ReportUncaught)(Object *Exception);
};

} // namespace mincc::abi
