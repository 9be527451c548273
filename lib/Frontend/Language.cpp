// Lists the front ends.
#include "mincc/Frontend/Language.h"
#include "FrontEnds.h"

namespace mincc {

constexpr StringRef TriangleKeywords[] = {"loop", "repeat", "until"};
constexpr StringRef SimpleJavaKeywords[] = {"extends", "private", "protected",
                                            "public",  "super",   "this"};
constexpr StringRef JavaKeywords[] = {"permits", "record", "sealed", "var", "when", "yield"};

constexpr Language Minim = {
    "minim",      "minim",         ".minim",         /*AllowsSeveralFiles=*/false,
    minim::parse, minim::tokenize, minim::configure, minim::printCourseDiagnostics};
constexpr Language Triangle = {"triangle",
                               "Triangle",
                               ".tri",
                               /*AllowsSeveralFiles=*/false,
                               triangle::parse,
                               triangle::tokenize,
                               triangle::configure,
                               nullptr,
                               TriangleKeywords};
constexpr Language SimpleJava = {"simplejava",
                                 "SimpleJava",
                                 ".sjava",
                                 /*AllowsSeveralFiles=*/false,
                                 simplejava::parse,
                                 simplejava::tokenize,
                                 simplejava::configure,
                                 nullptr,
                                 SimpleJavaKeywords};
constexpr Language Java = {
    "java",          "Java",  ".java",     /*AllowsSeveralFiles=*/true, java::parse, java::tokenize,
    java::configure, nullptr, JavaKeywords};

ArrayRef<const Language *> getLanguages() {
  static constexpr std::array All = {&Minim, &Triangle, &SimpleJava, &Java};
  return All;
}

const Language *findLanguageByName(StringRef Name) {
  for (const Language *Candidate : getLanguages())
    if (Name.equals_insensitive(Candidate->Name))
      return Candidate;
  return nullptr;
}

const Language *findLanguageByPath(StringRef Path) {
  for (const Language *Candidate : getLanguages())
    if (Path.ends_with_insensitive(Candidate->Suffix))
      return Candidate;
  return nullptr;
}

} // namespace mincc
