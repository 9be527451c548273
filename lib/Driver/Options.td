// The command line's spellings and help. llvm-tblgen turns this file into Options.inc.
include "llvm/Option/OptParser.td"

class Section<string title> : OptionGroup<title>, HelpText<title>;
def Actions : Section<"ACTIONS (the default is to build an executable)">;
def Code : Section<"CODE GENERATION">;
def Messages : Section<"DIAGNOSTICS">;
def Files : Section<"FILES AND LANGUAGES">;
def CallingC : Section<"CALLING C">;
def Linking : Section<"LINKING">;

class Switch<string prefix, string name, string help> : Flag<[prefix], name>, HelpText<help>;
class Valued<string prefix, string name, string value, string help>
    : Joined<[prefix], name>, MetaVarName<value>, HelpText<help>;
class Letter<string name, string value, string help>
    : JoinedOrSeparate<["-"], name>, MetaVarName<value>, HelpText<help>;

// Accepts both `--name=value` and `--name value`.
multiclass Long<string name, string value, string help> {
  def NAME : Valued<"--", name # "=", value, help>;
  def NAME # Separate : Separate<["--"], name>, Alias<!cast<Option>(NAME)>;
}

let Group = Actions in {
  def Run : Switch<"--", "run", "Build and run the program without writing a file">;
  def EmitIR : Switch<"-", "emit-llvm", "Write LLVM IR (.ll)">;
  def EmitAssembly : Switch<"-", "S", "Write assembly (.s)">;
  def EmitObject : Switch<"-", "c", "Write an object file (.o)">;
  def Check : Switch<"-", "fsyntax-only", "Only parse and type-check the program">;
  defm Dump : Long<"dump", "VIEW", "Print the 'tokens', 'syntax', 'ast', 'symbols' or 'layouts'">;
  def Explore : Switch<"--", "explore", "Write an HTML page of all views and the code">;
  def ShowLibrary : Switch<"--", "show-library", "Include library and predeclared names in views">;
  def Verify : Switch<"-", "verify", "Compare the diagnostics with expected-error comments">;
  def Help : Switch<"--", "help", "Print this summary">;
  def Version : Switch<"--", "version", "Print the version">;
}
def : Flag<["-"], "h">, Alias<Help>;
def ProgramArguments : Option<["--"], "", KIND_REMAINING_ARGS>;

let Group = Code in {
  def Optimize : Valued<"-", "O", "LEVEL", "Optimise at level 0, 1, 2 (the default) or 3">;
  def Debug : Switch<"-", "g", "Generate DWARF debug information; the default level is then -O0">;
  def M64 : Switch<"-", "m64", "Generate code for x86-64 (the default)">;
  def M32 : Switch<"-", "m32", "Generate code for IA-32 with SSE2">;
  def CPU : Valued<"-", "march=", "CPU", "Generate code for CPU; 'native' is the host CPU">;
  def Syntax : Valued<"-", "masm=", "SYNTAX", "Write 'att' (the default) or 'intel' assembly">;
}

let Group = Messages in {
  def NoWarnings : Switch<"-", "w", "Suppress all warnings">;
  def WarningsAsErrors : Switch<"-", "Werror", "Treat warnings as errors">;
  def WarningsAsWarnings : Flag<["-"], "Wno-error">;
  def NoWarning : Valued<"-", "Wno-", "NAME", "Suppress the warning NAME">;
  def ErrorLimit : Valued<"-", "ferror-limit=", "N", "Stop after N errors (default 20; 0: never)">;
  def DeferUnsupported : Switch<"-", "fdefer-unsupported", "Warn about unsupported Java code, and throw if it runs">;
  def Color : Switch<"-", "fcolor-diagnostics", "Use colour even when not on a terminal">;
  def NoColor : Switch<"-", "fno-color-diagnostics", "Never use colour">;
  defm Format : Long<"diagnostics-format", "FORMAT", "'text' (the default), 'course' or 'sarif'">;
  def TimeReport : Switch<"-", "ftime-report", "Print the time that each phase takes">;
}
// Accepted for compatibility with cc. All warnings are enabled by default.
def AllWarnings : Flag<["-"], "Wall">;
def ExtraWarnings : Flag<["-"], "Wextra">;

let Group = Files in {
  def Output : Letter<"o", "FILE", "Write to FILE; '-' is standard output">;
  def Language : Letter<"x", "LANGUAGE", "Set the source language: 'minim', 'triangle', 'simplejava' or 'java'">;
  defm MainClass : Long<"main-class", "CLASS", "Use CLASS as a Java program's main class">;
  defm SourcePath : Long<"source-path", "PATH", "Search these ':'-separated directories and source jars for Java classes">;
  defm ResourcePath : Long<"resource-path", "PATH", "Embed these ':'-separated directories and jars as Java resources">;
  def EnableAssertions : Switch<"-", "ea", "Enable Java's assert statements">;
  defm MaxInt : Long<"triangle-maxint", "N", "Limit Triangle's integers to the range -N..N">;
}

def : Separate<["-"], "sourcepath">, Alias<SourcePath>;
def : Flag<["-"], "enableassertions">, Alias<EnableAssertions>;

let Group = CallingC in {
  defm ImportC : Long<"import-c", "HEADER", "Import the declarations of a C header">;
  def IncludeDirectory : Letter<"I", "DIRECTORY", "Add DIRECTORY to the header search path">;
  def Define : Letter<"D", "NAME[=VALUE]", "Define a macro for the C headers and files">;
}

let Group = Linking in {
  def LibraryDirectory : Letter<"L", "DIRECTORY", "Add DIRECTORY to the library search path">;
  def Library : Letter<"l", "NAME", "Link with the library NAME">;
  def Static : Switch<"-", "static", "Link the C library statically">;
  defm SystemRoot : Long<"sysroot", "DIRECTORY", "Use DIRECTORY as the root for the C library">;
}
