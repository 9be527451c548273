// A Java source file: its package, its imports and its top-level declarations.
#include "../FrontEnds.h"
#include "Lexer.h"
#include "Parser.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

namespace mincc::java {

const Unit *parse(const SourceFile &File, const ParseContext &Context) {
  java::Lexer Source(File, Context);
  return JavaParser(Source, JavaParser::BodyParsing::Immediate).parse();
}

const Unit *parseDeclarations(const SourceFile &File, const ParseContext &Context) {
  auto *Source = Context.Nodes.make<java::Lexer>(File, Context);
  return Context.Nodes.make<JavaParser>(*Source, JavaParser::BodyParsing::Deferred)->parse();
}

std::string getDottedName(const syntax::NamedType *Named) {
  SmallVector<StringRef> Parts;
  for (; Named; Named = Named->Qualifier)
    Parts.push_back(Named->Name.Id.str());
  return llvm::join(llvm::reverse(Parts), ".");
}

// file = [ package ] { import } { class | method | field | ";" }
void JavaParser::parseFile(Unit &Result) {
  SmallVector<Import, 8> Imports;
  SmallVector<Name, 1> Modules;
  StmtList Declarations;
  SourceRange ExtraSemicolon;
  parseTopLevel([&] {
    if (accept(Tok::Semicolon)) {
      ExtraSemicolon = Previous.Range;
    } else if (at(Tok::KwImport)) {
      if (!Declarations.empty())
        report(Current.Range, diag::MisplacedHeader, Current);
      else if (ExtraSemicolon.isValid())
        report(ExtraSemicolon, diag::ImportAfterSemicolon).fix(ExtraSemicolon, "");
      ExtraSemicolon = {};
      if (peek().Id == Module && peek(2).is(Tok::Identifier))
        Modules.push_back(parseModuleImport());
      else if (Import Next = parseImport(); !IsRecovering)
        Imports.push_back(Next);
    } else if (peek(skipAnnotations(0)).is(Tok::KwPackage)) {
      parsePackage(Result);
    } else {
      parseTopLevelDeclaration(Declarations);
    }
  });
  Result.Imports = Nodes.copy(Imports);
  Result.ModuleImports = Nodes.copy(Modules);
  Result.ImportsBaseModule =
      llvm::any_of(Modules, [](const Name &Imported) { return Imported.Id.str() == "java.base"; });
  Result.Declarations = wrapInImplicitClass(Declarations, Result);
  // JLS 7.3: a compact source file imports the module java.base.
  if (!Result.Declarations.empty() && cast<ClassDecl>(Result.Declarations.front())->IsImplicit)
    Result.ImportsBaseModule = true;
}

// package = { annotation } "package" qualified-name ";"
void JavaParser::parsePackage(Unit &Result) {
  bool IsFirst = Previous.is(Tok::EndOfFile);
  const syntax::Modifiers *Annotations = parseAnnotations();
  StringRef Path = Source.File.getPath();
  // A source without a file name, such as standard input, may be a package-info.java.
  if (llvm::sys::path::stem(Path) == "package-info" || !llvm::sys::path::has_extension(Path))
    Result.PackageAnnotations = Annotations;
  else if (Annotations)
    report(Annotations->Range, diag::AnnotatedPackage);
  if (!IsFirst)
    report(Current.Range, diag::MisplacedHeader, Current);
  consume();
  const NamedType *Package = parseQualifiedName();
  expectSemicolon();
  if (!IsRecovering && !Result.Package)
    Result.Package = Package;
}

// import = "import" [ "static" ] qualified-name [ "." "*" ] ";"
Import JavaParser::parseImport() {
  consume();

  bool IsStatic = accept(Tok::KwStatic);
  const NamedType *Path = parseQualifiedName();
  bool IsWildcard = Path->Qualifier ? accept(Tok::Dot) : expect(Tok::Dot);
  if (IsWildcard && !accept(Tok::Star))
    expectName();
  expectSemicolon();
  return {Path, IsStatic, IsWildcard};
}

// module-import = "import" "module" qualified-name ";"
Name JavaParser::parseModuleImport() {
  consume();
  consume();
  const NamedType *Path = parseQualifiedName();
  expectSemicolon();
  return {IsRecovering ? Identifier() : Names.get(getDottedName(Path)), Path->Range};
}

void JavaParser::parseTopLevelDeclaration(StmtList &Declarations) {
  size_t Distance = skipAnnotations(0);
  if (peek(Distance).Id.str() == "open")
    ++Distance;
  if (peek(Distance).Id == Module && peek(Distance + 1).is(Tok::Identifier) &&
      (peek(Distance + 2).is(Tok::Dot) || peek(Distance + 2).is(Tok::LeftBrace)))
    reportAndRecover(peek(Distance).Range, diag::ModulesUnsupported);
  else
    parseMemberDeclaration(Declarations, nullptr);
}

/// JLS 8.1.8: a file with a method or field at its top level is the body of one class.
List<Stmt> JavaParser::wrapInImplicitClass(StmtList &Declarations, const Unit &Result) {
  auto IsMember = [](const Stmt *D) { return !isa<ClassDecl>(D); };
  const auto *Member = llvm::find_if(Declarations, IsMember);
  if (Member == Declarations.end())
    return Nodes.copy(Declarations);

  SourceRange MemberRange = isa<VarDecl>(*Member) ? cast<VarDecl>(*Member)->Name.Range
                                                  : cast<FunctionDecl>(*Member)->Name.Range;
  // After a syntax error, indented members probably belong to the preceding class.
  if (hasErrors() && Member != Declarations.begin() &&
      getIndent(MemberRange.Begin) > getIndent(Member[-1]->Range.Begin)) {
    auto *Class = Nodes.make<ClassDecl>(*cast<ClassDecl>(Member[-1]));
    StmtList Members(Class->Members);
    llvm::copy_if(Declarations, std::back_inserter(Members), IsMember);
    Class->Members = Nodes.copy(Members);
    Class->HasErrors = true;
    Declarations[Member - Declarations.begin() - 1] = Class;
    llvm::erase_if(Declarations, IsMember);
    return Nodes.copy(Declarations);
  }

  if (Result.Package)
    report(MemberRange, diag::PackageWithoutClass);
  static constexpr syntax::Modifiers Final = {.Keywords = {Modifier::Final}};
  Name ClassName = {Names.get(llvm::sys::path::stem(Source.File.getPath())), MemberRange};
  auto *Class = make<ClassDecl>(Declarations[0]->Range.Begin, ClassName, Nodes.copy(Declarations));
  Class->Mods = &Final;
  Class->IsImplicit = true;
  Class->HasErrors = hasErrors();
  return Nodes.list<const Stmt *>({Class});
}

} // namespace mincc::java
