// The entry points of each front end, which Language.cpp gathers into its table.
#pragma once

#include "mincc/Syntax/ParseContext.h"
#include "mincc/Syntax/Token.h"
#include "mincc/Syntax/Tree.h"

namespace mincc {

struct Environment;
struct LanguageOptions;

using ParseFunction = const syntax::Unit *(const SourceFile &, const syntax::ParseContext &);
using TokenizeFunction = std::vector<syntax::Token>(const SourceFile &,
                                                    const syntax::ParseContext &);
using ConfigureFunction = void(Environment &, ArrayRef<const syntax::Unit *>,
                               const syntax::ParseContext &, const LanguageOptions &);

namespace minim {
ParseFunction parse;
TokenizeFunction tokenize;
ConfigureFunction configure;
bool printCourseDiagnostics(ArrayRef<Diagnostic> Diagnostics, const SourceManager &Sources,
                            llvm::raw_ostream &Out);
} // namespace minim

namespace triangle {
ParseFunction parse;
TokenizeFunction tokenize;
ConfigureFunction configure;
} // namespace triangle

namespace simplejava {
ParseFunction parse;
TokenizeFunction tokenize;
ConfigureFunction configure;
} // namespace simplejava

namespace java {
/// Returns the text of an optional qualified name, such as `java.util`.
std::string getDottedName(const syntax::NamedType *Named);
ParseFunction parse;
/// Like `parse`, but skips each method body; see FunctionDecl::ParseDeferredBody.
ParseFunction parseDeclarations;
TokenizeFunction tokenize;
ConfigureFunction configure;
} // namespace java

} // namespace mincc
