// The initial system properties, and the number of processors.
#include "../Core/ProcessorCount.h"
#include "Utf8.h"

#include <algorithm>
#include <cctype>
#include <climits>
#include <cstdlib>
#include <cstring>
#include <pwd.h>
#include <string_view>
#include <sys/utsname.h>
#include <unistd.h>

namespace mincc::java {
namespace {

using std::string_view;

constexpr bool Is64Bit = sizeof(void *) == 8;

constexpr const char *ConstantEntries[] = {
    "file.encoding=UTF-8",
    "file.separator=/",
    "java.class.path=",
    "java.class.version=69.0",
    "java.io.tmpdir=/tmp",
    "java.library.path=",
    "java.runtime.name=mincc",
    "java.runtime.version=25",
    "java.specification.name=Java Platform API Specification",
    "java.specification.vendor=Oracle Corporation",
    "java.specification.version=25",
    "java.vendor=mincc",
    "java.vendor.url=",
    "java.version=25",
    "java.version.date=2025-09-16",
    "java.vm.info=compiled mode",
    "java.vm.name=mincc",
    "java.vm.specification.name=Java Virtual Machine Specification",
    "java.vm.specification.vendor=Oracle Corporation",
    "java.vm.specification.version=25",
    "java.vm.vendor=mincc",
    "java.vm.version=25",
    "line.separator=\n",
    "native.encoding=UTF-8",
    Is64Bit ? "os.arch=amd64" : "os.arch=i386",
    "os.name=Linux",
    "path.separator=:",
    "stderr.encoding=UTF-8",
    "stdin.encoding=UTF-8",
    "stdout.encoding=UTF-8",
    Is64Bit ? "sun.arch.data.model=64" : "sun.arch.data.model=32",
    "sun.cpu.endian=little",
    "sun.io.unicode.encoding=UnicodeLittle",
    "sun.jnu.encoding=UTF-8",
    "user.country=US",
    "user.language=en",
};

void addEntry(TextWriter &Out, string_view Prefix, string_view Value = {}) {
  Out.add(0);
  addUtf8(Out, Prefix);
  addUtf8(Out, Value);
}

void addMachineEntries(TextWriter &Out) {
  utsname System{};
  uname(&System);
  addEntry(Out, "os.version=", System.release);

  passwd Entry{}, *User = nullptr;
  char Strings[16 << 10];
  getpwuid_r(getuid(), &Entry, Strings, sizeof(Strings), &User);
  const char *Home = User && User->pw_dir[0] && User->pw_dir[1] ? User->pw_dir : getenv("HOME");
  addEntry(Out, "user.name=", User ? User->pw_name : "?");
  addEntry(Out, "user.home=", Home && *Home ? Home : "?");

  char Path[PATH_MAX];
  addEntry(Out, "user.dir=", getcwd(Path, sizeof(Path)) ? Path : ".");
  string_view Executable(Path, std::max<ssize_t>(readlink("/proc/self/exe", Path, PATH_MAX), 0));
  size_t Slash = Executable.rfind('/');
  addEntry(Out,
           "java.home=", Slash == string_view::npos || Slash == 0 ? "/" : string_view(Path, Slash));
}

/// Moves the next option of \p Options to its front, without its quotes, and returns it. Whitespace
/// outside quotes separates the options.
string_view consumeOption(char *&Options) {
  char *Begin = Options, *End = Options;
  for (char Quote = 0; *Options;) {
    char C = *Options++;
    if (Quote ? C == Quote : C == '"' || C == '\'')
      Quote = Quote ? 0 : C;
    else if (!Quote && isspace(static_cast<unsigned char>(C)))
      break;
    else
      *End++ = C;
  }
  return {Begin, End};
}

void addDefinedEntries(TextWriter &Out) {
  const char *Variable = getenv("JAVA_TOOL_OPTIONS");
  char *Copy = Variable ? strdup(Variable) : nullptr;
  for (char *Options = Copy; Options && *Options;) {
    string_view Option = consumeOption(Options);
    if (!Option.starts_with("-D"))
      continue;
    Option.remove_prefix(2);
    addEntry(Out, Option, Option.contains('=') ? "" : "=");
  }
  free(Copy);
}

} // namespace

extern "C" {

/// Writes a NUL and `key=value` for each property. A later entry overrides an earlier one.
int32_t mincc_java_system_properties(char16_t *Destination, int32_t Capacity) {
  TextWriter Out(Destination, Capacity);
  for (const char *Entry : ConstantEntries)
    addEntry(Out, Entry);
  addMachineEntries(Out);
  addDefinedEntries(Out);
  return Out.size();
}

int32_t mincc_java_processor_count() { return runtime::getProcessorCount(); }

} // extern "C"

} // namespace mincc::java
