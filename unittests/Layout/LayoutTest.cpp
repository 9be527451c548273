// Sizes and offsets on both targets.
#include "mincc/Layout/Layout.h"

#include "TypeBuilder.h"

namespace mincc {
namespace {

using Offsets = std::vector<uint64_t>;

class LayoutTest : public TypeBuilder {
protected:
  Layouts X64{TargetLayout::forX64()}, IA32{TargetLayout::forIA32()};
};

TEST_F(LayoutTest, RecordsAreAlignedAsInC) {
  const RecordType *Date = makeRecord({Integer, Integer, Integer});
  const RecordType *Details = makeRecord({Boolean, Date, Char});
  EXPECT_EQ(X64.getValue(Date).Size, 24U);
  EXPECT_EQ(IA32.getValue(Date).Size, 24U);
  EXPECT_EQ(X64.getRecord(Details).Offsets, (Offsets{0, 8, 32}));
  EXPECT_EQ(X64.getValue(Details).Size, 40U);
  EXPECT_EQ(IA32.getRecord(Details).Offsets, (Offsets{0, 4, 28}));
  EXPECT_EQ(IA32.getValue(Details).Size, 32U);
}

TEST_F(LayoutTest, PaddingIsFoundAtAnyDepth) {
  const RecordType *Mixed = makeRecord({Integer, Int});
  const Type *Nested = makeRecord({AST.getFixedArrayType(Mixed, 3)});
  EXPECT_TRUE(X64.getValue(Nested).HasPadding);
  EXPECT_EQ(X64.getValue(Nested).Size, 48U);
  EXPECT_FALSE(IA32.getValue(Nested).HasPadding);
  EXPECT_EQ(IA32.getValue(Nested).Size, 36U);
}

TEST_F(LayoutTest, TypesThatDoubleAreLaidOutOnce) {
  const Type *T = Char;
  for (int Level = 0; Level != 50; ++Level)
    T = makeRecord({T, T});
  EXPECT_EQ(X64.getValue(T).Size, uint64_t{1} << 50);
}

TEST_F(LayoutTest, SubclassFieldsFollowTheParents) {
  const ClassDecl *Parent = makeClass(nullptr, {Int, AST.getArrayType(Int), Boolean});
  const ClassDecl *Child = makeClass(Parent, {Int, Parent->Type});
  EXPECT_EQ(X64.getObject(Parent).Offsets, (Offsets{8, 16, 24}));
  EXPECT_EQ(X64.getObject(Parent).Size, 32U);
  EXPECT_EQ(X64.getObject(Child).Offsets, (Offsets{28, 32}));
  EXPECT_EQ(X64.getObject(Child).ReferenceOffsets, (std::vector<uint32_t>{16, 32}));
  EXPECT_EQ(IA32.getObject(Parent).Offsets, (Offsets{4, 8, 12}));
  EXPECT_EQ(IA32.getObject(Child).Offsets, (Offsets{16, 20}));
  EXPECT_EQ(IA32.getObject(Child).Size, 24U);
}

TEST_F(LayoutTest, ElementsFollowTheLength) {
  EXPECT_EQ(X64.getArray(AST.getArrayType(Int)).ElementsOffset, 12U);
  EXPECT_EQ(X64.getArray(AST.getArrayType(Integer)).ElementsOffset, 16U);
  EXPECT_EQ(IA32.getArray(AST.getArrayType(Integer)).ElementsOffset, 8U);
}

} // namespace
} // namespace mincc
