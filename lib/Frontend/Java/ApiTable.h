// The signatures of the JDK's exported API, like javac's ct.sym, which let the checker treat a
// class or member that mincc's library lacks as an ordinary declaration.
//
// The table is a text file of entries, sorted by key. An entry starts with `#` and its key, and no
// other `#` occurs. A class's key is its binary name, and its header and its public and protected
// members follow, one on each line. They are Java without bodies, parameter names and `public`:
//
//   #java.util.Map$Entry interface Entry<K,V>
//   V setValue(V);
//
// The first line after an enum's header lists its constants. The key of a module is `module:` and
// its name, and the packages that it imports follow. utils/ApiTableWriter.java writes the table.
#pragma once

#include "mincc/Sema/Environment.h"
#include "mincc/Syntax/ParseContext.h"

#include "llvm/ADT/StringMap.h"

namespace mincc::java {

class ApiTable final : public ApiSignatures {
public:
  /// The file is opened lazily, by the first query.
  ApiTable(std::string Path, const syntax::ParseContext &Context)
      : Path(std::move(Path)), Context(Context) {}

  const syntax::Unit *parseClass(StringRef Class) override;
  const syntax::Unit *parseHeader(StringRef Class) override;
  const syntax::Unit *parseMembers(StringRef Class, StringRef Name, MemberKind Kind) override;
  SmallVector<StringRef> listInterfaces(StringRef Class) override;
  SmallVector<StringRef> listImportedPackages(StringRef Module) override;

  /// Returns true if \p Package or one of its subpackages has a class.
  bool hasPackage(StringRef Package);
  bool hasClassesIn(StringRef Package);

private:
  struct Entry {
    StringRef Key; ///< Empty if there is no such entry.
    StringRef Header;
    StringRef Members;
    StringRef Rest; ///< The text of the later entries.
  };

  /// Returns the first entry that starts in \p Text.
  static Entry readEntry(StringRef Text);
  static SmallVector<Entry> listMemberClasses(const Entry &Outer);
  static void appendClass(const Entry &Class, std::string &Source);

  /// Returns the first entry whose key is not less than \p Key.
  Entry findLowerBound(StringRef Key);
  Entry findEntry(StringRef Key);
  const syntax::Unit *parseSource(const Entry &Class, StringRef Source);

  std::string Path;
  syntax::ParseContext Context;
  std::unique_ptr<llvm::MemoryBuffer> Buffer;
  llvm::StringMap<Entry> EntryCache;
};

} // namespace mincc::java
