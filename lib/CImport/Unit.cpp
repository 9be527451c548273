// Runs Clang's front end through libTooling, whose driver finds the system's include directories.
// The parser stays alive after the headers, so that a macro is parsed only when a program uses it.
#include "Unit.h"

#include "DiagnosticForwarder.h"

#include "clang/CodeGen/ModuleBuilder.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "clang/Parse/Parser.h"
#include "clang/Tooling/Tooling.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/ModRef.h"

namespace mincc::cimport {
namespace {

/// Initialises Clang like any frontend action, but leaves the parsing to ClangUnit.
struct SetupAction final : clang::ASTFrontendAction {
  llvm::LLVMContext *IRContext = nullptr;
  clang::CodeGenerator *Generator = nullptr;

  std::unique_ptr<clang::ASTConsumer> CreateASTConsumer(clang::CompilerInstance &Compiler,
                                                        StringRef File) override {
    if (!IRContext)
      return std::make_unique<clang::ASTConsumer>();
    // The generator would otherwise change this for the program's own code too.
    Compiler.getCodeGenOpts().DiscardValueNames = IRContext->shouldDiscardValueNames();
    auto CodeGen = clang::CreateLLVMCodeGen(Compiler, File, *IRContext);
    Generator = CodeGen.get();
    return CodeGen;
  }
};

class ClangUnit final : public Unit, clang::tooling::ToolAction {
public:
  ClangUnit(const UnitOptions &Options, SourceManager &Sources, DiagnosticEngine &Diags)
      : Options(Options), Forwarder(Sources, Diags) {
    Action.IRContext = Options.IRContext;
  }
  ~ClangUnit() override {
    if (!Parser)
      return;
    Parser.reset();
    Action.EndSourceFile();
  }

  bool run() {
    std::vector<std::string> Command{"clang", "--no-default-config", "-fsyntax-only"};
    if (isHeaderUnit())
      Command.emplace_back("-iquote.");
    llvm::append_range(Command, Options.Arguments);
    llvm::append_values(Command, "-xc", isHeaderUnit() ? "-" : Options.File.str());
    auto Files = llvm::makeIntrusiveRefCnt<clang::FileManager>(clang::FileSystemOptions());
    clang::tooling::ToolInvocation Tool(std::move(Command), this, Files.get(),
                                        std::make_shared<clang::PCHContainerOperations>());
    Tool.setDiagnosticConsumer(&Forwarder);
    return Tool.run() && Forwarder.getNumErrors() == 0;
  }

  clang::ASTContext &getContext() override { return Compiler->getASTContext(); }

  void forEachName(llvm::function_ref<void(StringRef)> Visit) override {
    for (const auto &Entry : getContext().Idents)
      Visit(Entry.getKey());
  }

  void listFiles(std::vector<std::string> &Paths) override {
    const clang::SourceManager &Manager = Compiler->getSourceManager();
    for (const auto &Entry : llvm::make_range(Manager.fileinfo_begin(), Manager.fileinfo_end()))
      Paths.push_back(Entry.first.getName().str());
  }

  const clang::TypeDecl *findType(StringRef Name) override {
    if (const auto *Typedef = lookupDecl<clang::TypeDecl>(Name, clang::Sema::LookupOrdinaryName))
      return Typedef;
    return lookupDecl<clang::TypeDecl>(Name, clang::Sema::LookupTagName);
  }

  ValueKind classifyValue(StringRef Name) override {
    const clang::MacroInfo *Macro =
        Compiler->getPreprocessor().getMacroInfo(&getContext().Idents.get(Name));
    // Headers often declare a function and define a macro of the same name.
    if (lookupDecl<clang::ValueDecl>(Name, clang::Sema::LookupOrdinaryName))
      return ValueKind::Value;
    if (!Macro)
      return ValueKind::None;
    return Macro->isFunctionLike() ? ValueKind::MacroWithParameters : ValueKind::Value;
  }

  clang::Expr *parseValue(StringRef Name) override {
    clang::DiagnosticsEngine &Engine = Compiler->getDiagnostics();
    Engine.setSuppressAllDiagnostics(true);
    clang::DiagnosticErrorTrap ErrorTrap(Engine);
    clang::ExprResult Value = parseInParentheses(Name);
    if (Value.isUsable() && !Value.get()->getType()->isFunctionType())
      Value = Compiler->getSema().DefaultFunctionArrayLvalueConversion(Value.get());
    Engine.setSuppressAllDiagnostics(false);
    bool IsValue = Value.isUsable() && !ErrorTrap.hasErrorOccurred() &&
                   !Value.get()->containsErrors() && !Value.get()->getType()->isVoidType();
    return IsValue ? Value.get() : nullptr;
  }

  void define(clang::FunctionDecl *Function) override {
    Action.Generator->HandleTopLevelDecl(clang::DeclGroupRef(Function));
  }

  std::unique_ptr<llvm::Module> finish() override {
    clang::Sema &Sema = Compiler->getSema();
    if (isHeaderUnit())
      Sema.ActOnEndOfTranslationUnit();
    for (clang::Decl *Weak : Sema.WeakTopLevelDecls())
      Action.Generator->HandleTopLevelDecl(clang::DeclGroupRef(Weak));
    Action.Generator->HandleTranslationUnit(getContext());
    if (llvm::Module *Code = Action.Generator->GetModule())
      annotateMathBuiltins(*Code);
    return Action.Generator->ReleaseModule();
  }

private:
  /// Marks the math builtins that write only `errno`. Clang knows more of them than LLVM infers.
  void annotateMathBuiltins(llvm::Module &Code) {
    for (llvm::Function &F : Code) {
      const auto *Source = dyn_cast_if_present<clang::FunctionDecl>(
          Action.Generator->GetDeclForMangledName(F.getName()));
      unsigned Builtin = Source && F.isDeclaration() ? Source->getBuiltinID() : 0;
      if (Builtin && getContext().BuiltinInfo.isConstWithoutErrnoAndExceptions(Builtin))
        F.setMemoryEffects(F.getMemoryEffects() & llvm::MemoryEffects::errnoMemOnly());
    }
  }

  bool isHeaderUnit() const { return Options.File.empty(); }

  bool runInvocation(std::shared_ptr<clang::CompilerInvocation> Invocation,
                     clang::FileManager * /*Files*/,
                     std::shared_ptr<clang::PCHContainerOperations> Containers,
                     clang::DiagnosticConsumer * /*Consumer*/) override {
    clang::FrontendInputFile &Input = Invocation->getFrontendOpts().Inputs.front();
    if (isHeaderUnit()) {
      Input = {llvm::MemoryBufferRef("", "<imported headers>"), Input.getKind()};
      Invocation->getPreprocessorOpts().Includes = Options.Headers;
    }
    Compiler.emplace(Invocation, std::move(Containers));
    Compiler->createVirtualFileSystem();
    Compiler->createDiagnostics(&Forwarder, /*ShouldOwnClient=*/false);
    if (!Compiler->createTarget() || !Action.BeginSourceFile(*Compiler, Input))
      return false;
    parseDeclarations();
    return true;
  }

  void parseDeclarations() {
    clang::Preprocessor &Preprocessor = Compiler->getPreprocessor();
    // This keeps the file's scope open after its last token.
    Preprocessor.enableIncrementalProcessing(isHeaderUnit());
    Compiler->createSema(clang::TU_Complete, /*CompletionConsumer=*/nullptr);
    Parser.emplace(Preprocessor, Compiler->getSema(), /*SkipFunctionBodies=*/false);
    Preprocessor.EnterMainSourceFile();
    Parser->Initialize();
    clang::Parser::DeclGroupPtrTy Group;
    auto State = clang::Sema::ModuleImportState::NotACXX20Module;
    while (!(isHeaderUnit() && atEnd()) && !Parser->ParseTopLevelDecl(Group, State))
      if (Group)
        Compiler->getASTConsumer().HandleTopLevelDecl(Group.get());
  }

  bool atEnd() const {
    return Parser->getCurToken().isOneOf(clang::tok::eof, clang::tok::annot_repl_input_end);
  }

  /// Parses `(Name)`. The parser is at an end-of-file token before and after.
  clang::ExprResult parseInParentheses(StringRef Name) {
    using namespace clang::tok;
    constexpr std::array Kinds{l_paren, identifier, r_paren, eof};
    auto Tokens = std::make_unique<clang::Token[]>(Kinds.size());
    for (auto [Index, Kind] : llvm::enumerate(Kinds)) {
      Tokens[Index].startToken();
      Tokens[Index].setKind(Kind);
      Tokens[Index].setLocation(Parser->getCurToken().getLocation());
    }
    Tokens[1].setIdentifierInfo(&getContext().Idents.get(Name));
    Compiler->getPreprocessor().EnterTokenStream(std::move(Tokens), Kinds.size(),
                                                 /*DisableMacroExpansion=*/false,
                                                 /*IsReinject=*/false);
    Parser->ConsumeAnyToken();
    clang::ExprResult Value = Parser->ParseExpression();
    for (; !atEnd(); Parser->ConsumeAnyToken())
      Value = clang::ExprError();
    return Value;
  }

  template <typename T>
  const T *lookupDecl(StringRef Name, clang::Sema::LookupNameKind Kind) {
    clang::Sema &Sema = Compiler->getSema();
    return dyn_cast_if_present<T>(
        Sema.LookupSingleName(Sema.TUScope, &getContext().Idents.get(Name), {}, Kind));
  }

  UnitOptions Options;
  DiagnosticForwarder Forwarder;
  std::optional<clang::CompilerInstance> Compiler;
  SetupAction Action;
  std::optional<clang::Parser> Parser;
};

} // namespace

std::unique_ptr<Unit> Unit::parse(const UnitOptions &Options, SourceManager &Sources,
                                  DiagnosticEngine &Diags) {
  auto Parsed = std::make_unique<ClangUnit>(Options, Sources, Diags);
  return Parsed->run() ? std::move(Parsed) : nullptr;
}

} // namespace mincc::cimport
