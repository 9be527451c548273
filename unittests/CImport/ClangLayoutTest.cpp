// Compares mincc's record layouts with Clang's. Each random type is built twice, as a mincc type
// and as C text. Importing the text yields the sizes and offsets of Clang's ASTRecordLayout.
#include "mincc/CImport/Importer.h"
#include "mincc/Layout/Layout.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/FormatVariadic.h"

#include <gtest/gtest.h>

#include <random>

namespace mincc {
namespace {

struct TypePair {
  const Type *MinccType;
  std::string CName;
  unsigned Depth = 0;
};

class ClangLayoutTest : public testing::Test {
protected:
  void compareRandomTypes(TargetLayout Target, StringRef Triple) {
    constexpr unsigned Count = 1000;
    std::vector<TypePair> Records;
    while (Records.size() != Count)
      Records.push_back(makeRecord());

    llvm::SmallString<128> Path;
    int File = -1;
    ASSERT_FALSE(llvm::sys::fs::createTemporaryFile("layouts", "h", File, Path));
    llvm::FileRemover Remove(Path);
    llvm::raw_fd_ostream(File, /*shouldClose=*/true) << Header;
    cimport::Importer Clang({{Path.str().str()}, {}, {"--target=" + Triple.str()}}, Env, Sources,
                            Diags, /*IRContext=*/nullptr);
    ASSERT_FALSE(Diags.hasErrors());

    Layouts Layout(Target);
    for (const TypePair &Record : Records) {
      SCOPED_TRACE(toString(Record.MinccType));
      const Decl *Imported = Clang.find(Names.get(Record.CName), ForeignSpace::Type);
      ASSERT_NE(Imported, nullptr);
      const ForeignLayout &ClangLayout =
          *cast<RecordType>(cast<TypeAliasDecl>(Imported)->Aliased)->Foreign;
      const RecordLayout &MinccLayout = Layout.getRecord(cast<RecordType>(Record.MinccType));
      ASSERT_EQ(MinccLayout.Size, ClangLayout.Size);
      ASSERT_EQ(MinccLayout.Alignment, ClangLayout.Alignment);
      ASSERT_EQ(MinccLayout.Offsets, ClangLayout.Offsets.vec());
    }
  }

  void SetUp() override {
    Env.literalType(syntax::LiteralKind::Boolean) =
        AST.makeBuiltinType(TypeKind::Boolean, "Boolean");
    Env.literalType(syntax::LiteralKind::Integer) =
        AST.makeBuiltinType(TypeKind::Integer, "Integer", 64, /*IsSigned=*/true);
    auto Add = [&](StringRef CName, TypeKind Kind, unsigned Bits) {
      Scalars.push_back({AST.makeBuiltinType(Kind, CName, Bits), CName.str()});
    };
    Add("_Bool", TypeKind::Boolean, 0);
    Add("char", TypeKind::Integer, 8);
    Add("short", TypeKind::Integer, 16);
    Add("int", TypeKind::Integer, 32);
    Add("long long", TypeKind::Integer, 64);
    Add("float", TypeKind::Float, 32);
    Add("double", TypeKind::Float, 64);
    Add("char *", TypeKind::CString, 0);
    Scalars.push_back({AST.getArrayType(Scalars.front().MinccType), "void *"});
  }

private:
  /// The engine's sequence is standardised; those of the distributions are not.
  unsigned pick(size_t Count) { return Random() % Count; }

  TypePair pickFieldType() {
    TypePair FieldType = Nestable.empty() || pick(3) != 0 ? Scalars[pick(Scalars.size())]
                                                          : Nestable[pick(Nestable.size())];
    for (unsigned Rank = 0; Rank != 2 && pick(4) == 0; ++Rank) {
      unsigned Length = 1 + pick(5);
      std::string Name = makeName();
      Header += llvm::formatv("typedef {0} {1}[{2}];\n", FieldType.CName, Name, Length);
      FieldType = {AST.getFixedArrayType(FieldType.MinccType, Length), Name, FieldType.Depth};
    }
    return FieldType;
  }

  TypePair makeRecord() {
    SmallVector<NamedField> Fields;
    std::string Members;
    unsigned Depth = 0;
    for (unsigned Count = 1 + pick(6); Fields.size() != Count;) {
      TypePair FieldType = pickFieldType();
      Fields.push_back({Names.get("f" + std::to_string(Fields.size())), {}, FieldType.MinccType});
      Members += llvm::formatv("{0} {1}; ", FieldType.CName, Fields.back().Name.str());
      Depth = std::max(Depth, FieldType.Depth + 1);
    }
    TypePair Record{AST.getRecordType(Fields), makeName(), Depth};
    Header += "typedef struct { " + Members + "} " + Record.CName + ";\n";
    constexpr unsigned MaxDepth = 4; // Deeper ones could be too large for IA-32.
    if (Depth < MaxDepth)
      Nestable.push_back(Record);
    return Record;
  }

  std::string makeName() { return "t" + std::to_string(NameCount++); }

  IdentifierTable Names;
  ASTContext AST{Names};
  Environment Env{AST};
  SourceManager Sources;
  DiagnosticEngine Diags;
  std::mt19937 Random{2026}; // NOLINT(bugprone-random-generator-seed): each run is the same.
  std::vector<TypePair> Scalars, Nestable;
  std::string Header;
  unsigned NameCount = 0;
};

TEST_F(ClangLayoutTest, AgreesOnX86_64) {
  compareRandomTypes(TargetLayout::forX64(), "x86_64-pc-linux-gnu");
}

TEST_F(ClangLayoutTest, AgreesOnIA32) {
  compareRandomTypes(TargetLayout::forIA32(), "i386-pc-linux-gnu");
}

} // namespace
} // namespace mincc
