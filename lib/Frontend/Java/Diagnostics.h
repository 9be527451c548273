// The diagnostics of Java's lexer, parser and class finder.
#pragma once

#include "mincc/Basic/Modifiers.h"
#include "mincc/Syntax/Diagnostics.h"

namespace mincc::java::diag {

using namespace syntax::diag;
using syntax::Tok;
using syntax::Token;

// Literals
MINCC_ERROR(BadUnicodeEscape,
            "invalid Unicode escape: '\\u' requires four hexadecimal digits, even in a comment");
MINCC_ERROR(BadCharacterLiteral,
            "a character literal must contain exactly one 'char'; use double quotes for a string");
MINCC_ERROR(TextBlockOpening,
            "the opening '\"\"\"' of a text block must be followed by a line terminator");
MINCC_ERROR(UnterminatedTextBlock, "unterminated text block");
MINCC_ERROR(MissingDigits, "expected digits in this numeric literal");
MINCC_ERROR(MisplacedUnderscore, "'_' in a numeric literal must be between digits");
MINCC_ERROR(BadDigit, "invalid digit in a base-{0} literal", int64_t);
MINCC_ERROR(MissingBinaryExponent,
            "a hexadecimal floating-point literal requires an exponent, such as 'p0'");
MINCC_ERROR(NeedsLongSuffix, "integer literal is too large for 'int'; add 'L' to make it a 'long'");
MINCC_ERROR(FloatTooLarge, "floating-point literal is too large for {0}", Tok);
MINCC_ERROR(FloatTooSmall, "floating-point literal is too small for {0} and rounds to zero", Tok);

// Files
MINCC_ERROR(ModulesUnsupported, "mincc does not support modules");
MINCC_ERROR(MisplacedHeader,
            "{0} must be at the top of the file: the package declaration first, then the imports",
            Token);
MINCC_ERROR(ImportAfterSemicolon, "extraneous ';' before this import");
MINCC_ERROR(
    PackageWithoutClass,
    "a compact source file cannot have a package declaration; put these members in a class");
MINCC_ERROR(UnreadableSource, "cannot read '{0}': {1}", StringRef, StringRef);

// Declarations
MINCC_ERROR(RepeatedModifier, "duplicate modifier {0}", Modifier);
MINCC_ERROR(RestrictedTypeName, "{0} is a restricted identifier and cannot be the name of a type",
            Identifier);
MINCC_ERROR(VarNotAllowed, "'var' is allowed only as the entire type of a local variable");
MINCC_ERROR(VarNeedsValue, "cannot infer a type for 'var' without an initializer that has a type");
MINCC_ERROR(VarInList, "'var' is not allowed in a declaration of several variables");
MINCC_ERROR(UnnamedNotAllowed, "'_' is allowed only as the name of an unnamed local variable");
MINCC_ERROR(VoidNotAllowed, "'void' is allowed only as the return type of a method");
MINCC_ERROR(MissingReturnType,
            "missing return type; only a constructor, named after its class, has none");
MINCC_ERROR(
    SizeInDeclaration,
    "an array declaration cannot specify a length; use 'new', as in 'int[] a = new int[10]'");
MINCC_ERROR(VariadicNotLast, "a variable-arity parameter must be the last parameter");
MINCC_ERROR(BracketsAfterName, "these brackets must follow the type, not the name");
MINCC_ERROR(MisplacedClause, "{0} is not allowed in this kind of declaration", Token);
MINCC_ERROR(OneSuperclass,
            "a class can extend only one class; it can implement several interfaces");
MINCC_ERROR(InitializerNotAllowed, "an initializer block is not allowed here");
MINCC_ERROR(SemicolonBeforeBody, "extraneous ';' before the method body");
MINCC_ERROR(StatementInClass, "a statement must be inside a method");

// Annotations
MINCC_ERROR(AnnotationNotAllowed, "an annotation is not allowed here");
MINCC_ERROR(AnnotatedPackage, "a package can be annotated only in 'package-info.java'");
MINCC_ERROR(MissingElementName,
            "an annotation with several element values requires the form 'name = value' for each");

// Statements
MINCC_ERROR(DeclarationAsBody,
            "a declaration is not allowed as the body of a statement; put it in a block");
MINCC_ERROR(TryWithoutHandler, "'try' requires a 'catch', a 'finally' or a resource");
MINCC_ERROR(ClauseWithoutTry, "{0} without a matching 'try'", Token);
MINCC_ERROR(LabelOutsideSwitch, "{0} label is not directly inside a 'switch'", Token);
MINCC_ERROR(BadResource, "a resource must be a declaration or the name of a variable");
MINCC_ERROR(MixedCaseForms, "the cases of a 'switch' must all use '->' or all use ':'");
MINCC_NOTE(FirstCase, "the first case is here");
MINCC_ERROR(BadCaseLabel, "invalid combination of labels in one 'case'");
MINCC_ERROR(GuardWithoutPattern, "a 'when' guard is allowed only after a pattern");
MINCC_ERROR(ArrowBody, "expected an expression, a block or a 'throw' statement after '->'");

// Expressions
MINCC_ERROR(
    MixedLambdaParameters,
    "lambda parameters must all have explicit types, all use 'var', or all be implicitly typed");
MINCC_ERROR(TypeAsValue, "expected an expression, found a type");
MINCC_ERROR(QualifiedInnerClass, "the class after '.new' must have a simple name");
MINCC_ERROR(ArraySizeMissing, "array creation requires a dimension expression or an initializer");
MINCC_ERROR(ArraySizeAndInitializer,
            "array creation cannot have both a dimension expression and an initializer");
MINCC_ERROR(UnqualifiedYield,
            "a call to a method named 'yield' must be qualified by an object or class");
MINCC_NOTE(InitializerNeedsNew, "outside a declaration, write 'new T[] {{...}'");

} // namespace mincc::java::diag
