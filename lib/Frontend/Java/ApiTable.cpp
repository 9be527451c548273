// Finds entries by binary search in the mapped file, and expands the requested lines to Java source
// for the parser.
#include "ApiTable.h"
#include "../FrontEnds.h"

#include "llvm/ADT/StringExtras.h"

namespace mincc::java {

ApiTable::Entry ApiTable::readEntry(StringRef Text) {
  Text = Text.split('#').second;
  size_t End = Text.find('#');
  auto [FirstLine, Members] = Text.take_front(End).split('\n');
  auto [Key, Header] = FirstLine.split(' ');
  return {Key, Header, Members, Text.substr(End)};
}

ApiTable::Entry ApiTable::findLowerBound(StringRef Key) {
  if (!Buffer) {
    auto File =
        llvm::MemoryBuffer::getFile(Path, /*IsText=*/false, /*RequiresNullTerminator=*/false);
    Buffer = File ? std::move(*File) : llvm::MemoryBuffer::getMemBuffer("");
  }
  StringRef Text = Buffer->getBuffer();
  // The result is the first entry that starts at or after Low.
  size_t Low = 0;
  for (size_t High = Text.size(); Low < High;) {
    size_t Middle = Low + ((High - Low) / 2);
    size_t Start = Text.take_front(High).find('#', Middle);
    if (Start != StringRef::npos && Text.substr(Start + 1).split(' ').first < Key)
      Low = Start + 1;
    else
      High = Middle;
  }
  return readEntry(Text.substr(Low));
}

ApiTable::Entry ApiTable::findEntry(StringRef Key) {
  auto [Cached, IsNew] = EntryCache.try_emplace(Key);
  if (IsNew)
    if (Entry Found = findLowerBound(Key); Found.Key == Key)
      Cached->second = Found;
  return Cached->second;
}

SmallVector<ApiTable::Entry> ApiTable::listMemberClasses(const Entry &Outer) {
  SmallVector<Entry> Classes;
  for (StringRef Rest = Outer.Rest;;) {
    StringRef Suffix = Rest;
    if (!Suffix.consume_front("#") || !Suffix.consume_front(Outer.Key) ||
        !Suffix.consume_front("$"))
      return Classes;
    Entry Next = readEntry(Rest);
    if (Next.Key.rfind('$') == Outer.Key.size())
      Classes.push_back(Next);
    Rest = Next.Rest;
  }
}

/// Splits \p List at each comma that is not among type arguments.
static SmallVector<StringRef> splitTypes(StringRef List) {
  SmallVector<StringRef> Types;
  for (size_t Start = 0, End = 0, Depth = 0; Start < List.size(); ++End) {
    if (End == List.size() || (List[End] == ',' && Depth == 0)) {
      Types.push_back(List.slice(Start, End));
      Start = End + 1;
    } else if (List[End] == '<') {
      ++Depth;
    } else if (List[End] == '>') {
      --Depth;
    }
  }
  return Types;
}

static void appendWithAccess(StringRef Declaration, std::string &Source) {
  if (!Declaration.starts_with("protected ") && !Declaration.starts_with("private "))
    Source += "public ";
  Source += Declaration;
}

static void appendMember(StringRef Line, std::string &Source) {
  size_t Open = Line.find_first_of("(=");
  if (Open == StringRef::npos && !Line.contains(' ')) { // The constants of an enum.
    Source += Line;
  } else if (Open == StringRef::npos || Line[Open] == '=') {
    appendWithAccess(Line, Source);
  } else {
    size_t Close = Line.find(')');
    appendWithAccess(Line.take_front(Open + 1), Source);
    for (auto [Index, Type] : llvm::enumerate(splitTypes(Line.slice(Open + 1, Close))))
      Source += (llvm::Twine(Index ? "," : "") + Type + " arg" + llvm::Twine(Index)).str();
    Source += Line.substr(Close);
  }
  Source += '\n';
}

void ApiTable::appendClass(const Entry &Class, std::string &Source) {
  appendWithAccess(Class.Header, Source);
  Source += "{\n";
  for (StringRef Line : llvm::split(Class.Members, '\n'))
    if (!Line.empty())
      appendMember(Line, Source);
  for (const Entry &Member : listMemberClasses(Class))
    appendClass(Member, Source);
  Source += "}\n";
}

const syntax::Unit *ApiTable::parseSource(const Entry &Class, StringRef Source) {
  const SourceFile *File =
      Context.Sources.add((Class.Key.rsplit('.').second + ".java").str(),
                          llvm::MemoryBuffer::getMemBufferCopy(Source), SourceOrigin::Library);
  return File ? parse(*File, Context) : nullptr;
}

const syntax::Unit *ApiTable::parseClass(StringRef Class) {
  Entry Found = findEntry(Class);
  if (Found.Key.empty() || Class.contains('$'))
    return nullptr;
  std::string Source;
  appendClass(Found, Source);
  return parseSource(Found, Source);
}

const syntax::Unit *ApiTable::parseHeader(StringRef Class) {
  Entry Found = findEntry(Class);
  return Found.Key.empty() ? nullptr : parseSource(Found, (Found.Header + "{}").str());
}

/// Appends the lines of \p Members in which \p Name is followed by one of \p Delimiters, before any
/// parameters or initialiser.
static void appendMembersNamed(StringRef Members, StringRef Name, StringRef Delimiters,
                               std::string &Source) {
  for (size_t Start = Members.find(Name); Start != StringRef::npos;
       Start = Members.find(Name, Start + 1)) {
    if (!Delimiters.contains(Members[Start + Name.size()]))
      continue;
    size_t LineStart = Members.take_front(Start).rfind('\n') + 1;
    StringRef Prefix = Members.slice(LineStart, Start);
    // Only a constructor has no prefix.
    if (Prefix.empty() ? Delimiters == "("
                       : Prefix.ends_with(' ') && Prefix.find_first_of("(=") == StringRef::npos)
      appendMember(Members.substr(LineStart).split('\n').first, Source);
  }
}

const syntax::Unit *ApiTable::parseMembers(StringRef Class, StringRef Name, MemberKind Kind) {
  Entry Found = findEntry(Class);
  std::string Body;
  if (Kind != MemberKind::Class)
    appendMembersNamed(Found.Members, Name, Kind == MemberKind::Method ? "(" : "=;", Body);
  else
    for (const Entry &Member : listMemberClasses(Found))
      if (Member.Key.rsplit('$').second == Name)
        appendClass(Member, Body);
  // The semicolon ends the constants of an enum.
  return Body.empty() ? nullptr : parseSource(Found, (Found.Header + "{;\n" + Body + "}").str());
}

SmallVector<StringRef> ApiTable::listInterfaces(StringRef Class) {
  StringRef Header = findEntry(Class).Header.split(" permits ").first;
  StringRef List = Header.split(" implements ").second;
  // The bound of a type parameter also follows `extends`, but a `>` without its `<` ends it.
  if (StringRef Last = Header.rsplit(" extends ").second;
      Header.contains("interface ") && Last.count('<') == Last.count('>'))
    List = Last;
  SmallVector<StringRef> Names = splitTypes(List);
  for (StringRef &Name : Names) {
    Name = Name.split('<').first;
    Name = Name.substr(Name.rfind('.') + 1);
  }
  return Names;
}

SmallVector<StringRef> ApiTable::listImportedPackages(StringRef Module) {
  SmallVector<StringRef> Packages;
  llvm::SplitString(findEntry(("module:" + Module).str()).Header, Packages);
  return Packages;
}

bool ApiTable::hasPackage(StringRef Package) {
  std::string Prefix = Package.str() + ".";
  return findLowerBound(Prefix).Key.starts_with(Prefix);
}

bool ApiTable::hasClassesIn(StringRef Package) {
  std::string Prefix = Package.str() + ".";
  // Class names start with a capital, so they sort before the names of subpackages.
  StringRef Key = findLowerBound(Prefix).Key;
  return Key.consume_front(Prefix) && llvm::isUpper(Key.front());
}

} // namespace mincc::java
