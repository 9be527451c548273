// A compiled regular expression. The engine is native so that a program that calls split does not
// have to compile it. A program is a list of ints that a Java Pattern owns: a header, then
// instructions. Jumps are relative, so the parser can put an instruction in front of code that it
// has already written.
#pragma once

#include "../../Core/Vector.h"
#include "../Text.h"

namespace mincc::java::regex {

using Code = runtime::SmallVector<int32_t, 256>;

/// The flags of java.util.regex.Pattern.
enum PatternFlag : int32_t {
  UnixLines = 1 << 0,
  CaseInsensitive = 1 << 1,
  Comments = 1 << 2,
  Multiline = 1 << 3,
  Literal = 1 << 4,
  DotAll = 1 << 5,
  UnicodeCase = 1 << 6,
  CanonicalEquivalence = 1 << 7,
  UnicodeClasses = 1 << 8,
};

/// The start of a program. Java reads the first two fields.
enum HeaderField : uint8_t {
  GroupCountField, ///< Counts the whole match as group 0.
  FlagsField,      ///< The flags in force at the end of the pattern.
  RegisterCountField,
  WholeCodePointsField, ///< True if a search must not start inside a surrogate pair.
  MemoCountField,       ///< The number of loops whose failed iterations are memoised.
  MemoTableField,       ///< Offset of a table with each register pair's memo index, or NoMemo.
  HeaderSize,
};

inline constexpr int32_t Unbounded = INT32_MAX;
inline constexpr int32_t NoMemo = -1;

enum Greediness : int32_t { Greedy, Lazy, Possessive };

/// Each comment lists the operands. A distance is measured from the instruction's own start, and a
/// register is the first of two.
enum Opcode : int32_t {
  Accept,        ///< Ends the whole pattern.
  Return,        ///< Ends the body of Atomic or of a look-around.
  OneChar,       ///< code point
  OneOfSet,      ///< length, a bitmap of ASCII, the terms of CharSet.h
  OneGrapheme,   ///< no operands
  RepeatOne,     ///< min, max, greed; then a OneChar or a OneOfSet
  Fork,          ///< distance to the alternative that is tried second
  Jump,          ///< distance
  LoopStart,     ///< register, which holds the count and the last iteration's start
  LoopTest,      ///< register, min, max, greed, distance to the exit
  LoopIteration, ///< Starts an iteration. It directly follows its LoopTest.
  GroupOpen,     ///< register
  GroupClose,    ///< register, group
  Backreference, ///< group, flags
  Atomic,        ///< distance past the body
  LookAhead,     ///< distance past the body, whether it must match
  LookBehind,    ///< distance past the body, whether it must match, min, max, whether pairs are one
                 ///< step
  Anchor,        ///< the letter of its escape or '^' or '$', flags
};

// The offsets of the operands of the longer instructions, and of the body that follows each.
enum RepeatField : uint8_t { RepeatMin = 1, RepeatMax, RepeatGreediness, RepeatBody };
enum LoopField : uint8_t { LoopRegister = 1, LoopMin, LoopMax, LoopGreediness, LoopExit, LoopBody };
enum LookField : uint8_t { LookExit = 1, LookMustMatch, LookAheadBody };
enum LookBehindField : uint8_t { LookMin = LookAheadBody, LookMax, LookJoinsPairs, LookBehindBody };

/// The length of a OneChar or a OneOfSet.
inline int getCharInstructionSize(const int32_t *Instruction) {
  return Instruction[0] == OneChar ? 2 : Instruction[1];
}

inline int getRepeatInstructionSize(const int32_t *Repeat) {
  return RepeatBody + getCharInstructionSize(Repeat + RepeatBody);
}

inline bool isLineTerminator(int32_t C, int32_t Flags) {
  return C == '\n' ||
         (!(Flags & UnixLines) && (C == '\r' || C == 0x85 || C == 0x2028 || C == 0x2029));
}

} // namespace mincc::java::regex
