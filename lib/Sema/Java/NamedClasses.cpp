// Loads the classes that only a string names, such as the main class and service providers.
#include "Java.h"
#include "Packages.h"
#include "State.h"

namespace mincc::sema::java {

/// Returns the package and the top-level class of a binary name such as `a.b.C$D`. The name of that
/// class ends at the index \p End.
static std::pair<Identifier, Identifier> splitBinaryName(Checker &C, StringRef Name, size_t End) {
  size_t ClassStart = Name.rfind('.') + 1;
  StringRef Class = Name.slice(ClassStart, End);
  return {ClassStart > 1 ? C.name(Name.take_front(ClassStart - 1)) : Identifier(),
          Class.empty() ? Identifier() : C.name(Class)};
}

static ClassInfo *findNestedClass(ClassInfo *Outer, StringRef BinaryName) {
  if (Outer->BinaryName == BinaryName)
    return Outer;
  for (ClassInfo *Member : Outer->MemberClasses)
    if (ClassInfo *Found = findNestedClass(Member, BinaryName))
      return Found;
  return nullptr;
}

ClassInfo *findClassByBinaryName(Checker &C, StringRef Name) {
  // A name is mapped to a path, which must stay below its source root.
  if (Name.contains('/') || Name.starts_with("."))
    return nullptr;
  // A `$` may also be part of the top-level class's own name.
  for (size_t End = 0; End != StringRef::npos;) {
    End = Name.find('$', End + 1);
    auto [Package, Class] = splitBinaryName(C, Name, End);
    ClassInfo *TopLevel = findClass(C, Package, Class);
    if (ClassInfo *Found = TopLevel ? findNestedClass(TopLevel, Name) : nullptr)
      return Found;
  }
  return const_cast<ClassInfo *>(C.JavaState.ByBinaryName.lookup(Name)); // A local class, or null.
}

static bool isLoaded(Checker &C, StringRef Name) {
  return C.Classes.TopLevel.lookup(splitBinaryName(C, Name, Name.find('$'))) != nullptr;
}

void loadNamedClasses(Checker &C) {
  if (!C.Env.Finder)
    return;
  const AnalysisOptions &Options = C.JavaState.Options;
  findClassByBinaryName(C, Options.MainClass);
  // The providers of an unused service, such as an annotation processor, may lack dependencies.
  for (const auto &[Service, Providers] : Options.Services)
    if (isLoaded(C, "java.util.ServiceLoader") && isLoaded(C, Service))
      for (StringRef Provider : Providers)
        findClassByBinaryName(C, Provider);
}

} // namespace mincc::sema::java
