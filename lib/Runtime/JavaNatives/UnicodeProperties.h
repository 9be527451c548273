// The scripts, blocks and other properties of Unicode characters that few programs need.
#pragma once

#include "Text.h"

namespace mincc::java {

/// java.lang.Character and utils/PropertyTables.java have the same list.
enum class BinaryProperty : int32_t {
  Mirrored,
  UnicodeIdentifierStart,
  UnicodeIdentifierPart,
  Emoji,
  EmojiPresentation,
  EmojiModifier,
  EmojiModifierBase,
  EmojiComponent,
  ExtendedPictographic,
};

bool hasProperty(BinaryProperty Property, int32_t C);

/// Returns the ordinal of the code point's Character.UnicodeScript.
int getScript(int32_t C);
/// Returns the index of the code point's block, or -1.
int getBlock(int32_t C);

/// These ignore the case of \p Name, and return -1 if it is unknown.
int findScript(Text Name);
int findBlock(Text Name);

} // namespace mincc::java
