// The natives that format type names and stack frames as Java does, from the compiler's tables.
#include "../Core/Objects.h"
#include "Digits.h"
#include "Utf8.h"

#include <cctype>
#include <cstring>
#include <string_view>

namespace mincc::java {

using namespace runtime;

namespace {

const char *getSecondName(const char *Names) { return Names + strlen(Names) + 1; }

char getDescriptorLetter(std::string_view Primitive) {
  if (Primitive == "boolean")
    return 'Z';
  return Primitive == "long" ? 'J' : static_cast<char>(toupper(Primitive[0]));
}

void addDescriptor(TextWriter &Out, const TypeInfo &Info) {
  Out.add(isArray(Info) ? '[' : 'L');
  if (Info.Kind == TypeInfoKind::ReferenceArray) {
    addDescriptor(Out, Info.Element->getInfo());
  } else if (Info.Kind == TypeInfoKind::PrimitiveArray) {
    Out.add(getDescriptorLetter(Info.Names));
  } else {
    addUtf8(Out, Info.Names);
    Out.add(';');
  }
}

void addSimpleName(TextWriter &Out, const TypeInfo &Info) {
  if (Info.Kind == TypeInfoKind::ReferenceArray)
    addSimpleName(Out, Info.Element->getInfo());
  else
    addUtf8(Out, isArray(Info) ? Info.Names : getSecondName(Info.Names));
  if (isArray(Info))
    Out.add("[]");
}

} // namespace

extern "C" {

int32_t mincc_type_name(int64_t Type, char16_t *Destination, int32_t Capacity) {
  TextWriter Out(Destination, Capacity);
  const TypeInfo &Info = toType(Type)->getInfo();
  if (isArray(Info))
    addDescriptor(Out, Info);
  else
    addUtf8(Out, Info.Names);
  return Out.size();
}

int32_t mincc_text_at(int64_t Address, char16_t *Destination, int32_t Capacity) {
  TextWriter Out(Destination, Capacity);
  addUtf8(Out, reinterpret_cast<const char *>(static_cast<uintptr_t>(Address)));
  return Out.size();
}

int32_t mincc_simple_type_name(int64_t Type, char16_t *Destination, int32_t Capacity) {
  TextWriter Out(Destination, Capacity);
  addSimpleName(Out, toType(Type)->getInfo());
  return Out.size();
}

int32_t mincc_describe_frame(int64_t Frame, char16_t *Destination, int32_t Capacity) {
  const auto *Entry = reinterpret_cast<const abi::TraceEntry *>(static_cast<uintptr_t>(Frame));
  const auto *Names = reinterpret_cast<const char *>(uintptr_t{Entry->Names});
  TextWriter Out(Destination, Capacity);
  addUtf8(Out, Names);
  Out.add('(');
  addUtf8(Out, getSecondName(Names));
  if (Entry->Line != 0) {
    Out.add(':');
    Out.add(Digits(Entry->Line).text());
  }
  Out.add(')');
  return Out.size();
}

/// Returns true if \p Name, a result of Class.getName(), is that of a type in the JDK's own
/// modules.
bool mincc_java_is_library_name(const char16_t *Name, int Length) {
  TextReader Reader(makeText(Name, 0, Length));
  bool IsArray = Reader.skipWhile([](int32_t C) { return C == '['; }) > 0;
  if (IsArray && !Reader.consume('L'))
    return true;
  // sun.misc is omitted, because its module is open to reflection.
  for (Text Prefix : {u"java.", u"javax.crypto.", u"javax.lang.", u"jdk.internal.", u"mincc.",
                      u"sun.net.", u"sun.nio.", u"sun.reflect.", u"sun.security.", u"sun.util."})
    if (Reader.consume(Prefix))
      return true;
  return false;
}

} // extern "C"

} // namespace mincc::java
