// Tests vtable slots and class numbers on random hierarchies.
#include "mincc/Layout/Dispatch.h"

#include "TypeBuilder.h"

#include <random>

namespace mincc {
namespace {

class DispatchTest : public TypeBuilder {
protected:
  Program makeHierarchy(unsigned Seed) {
    std::mt19937 Random(Seed);
    Program Source;
    Source.RootClass = makeClass(nullptr);
    Source.Classes[Source.RootClass];
    std::vector<const ClassDecl *> Classes = {Source.RootClass}, Interfaces;
    for (int Count = 0; Count != 40; ++Count) {
      bool IsInterface = Random() % 3 == 0;
      ClassDecl *Class = makeClass(Classes[IsInterface ? 0 : Random() % Classes.size()]);
      Class->TagKind = IsInterface ? ClassKind::Interface : ClassKind::Class;
      SmallVector<const ClassType *> Implemented;
      for (const ClassDecl *Interface : Interfaces)
        if (Random() % 5 == 0)
          Implemented.push_back(Interface->Type);
      Class->Interfaces = AST.copy(Implemented);
      (IsInterface ? Interfaces : Classes).push_back(Class);

      ClassUse &Use = Source.Classes[Class];
      Use.IsInstantiated = !IsInterface && Random() % 4 != 0;
      for (unsigned Methods = Random() % 4; Methods != 0; --Methods)
        Use.SlotOwners.push_back(AST.makeDecl<FunctionDecl>({}, {}));
    }
    return Source;
  }
};

TEST_F(DispatchTest, EachInstanceHasEachSlotOwnerOfItsSupertypesInItsSlot) {
  for (unsigned Seed = 0; Seed != 20; ++Seed) {
    Program Source = makeHierarchy(Seed);
    DispatchLayout Layout(Source);
    for (const auto &[Class, Use] : Source.Classes)
      for (const auto &[Super, SuperUse] : Source.Classes) {
        bool IsInstance = Use.IsInstantiated && Class->derivesFrom(Super);
        EXPECT_EQ(llvm::count(Layout.get(Super).Instances, Class), IsInstance ? 1 : 0);
        if (!IsInstance)
          continue;
        for (const FunctionDecl *SlotOwner : SuperUse.SlotOwners) {
          EXPECT_NE(Layout.getSlot(SlotOwner), 0U);
          EXPECT_EQ(Layout.get(Class).Slots.at(Layout.getSlot(SlotOwner)), SlotOwner);
        }
      }
  }
}

TEST_F(DispatchTest, ClassNumberRangesCoverSubclasses) {
  for (unsigned Seed = 0; Seed != 20; ++Seed) {
    Program Source = makeHierarchy(Seed);
    DispatchLayout Layout(Source);
    for (const ClassDecl *Super : llvm::make_first_range(Source.Classes)) {
      if (Super->isInterface())
        continue;
      auto Covers = [&](unsigned Number) {
        return Number - Layout.get(Super).Number < Layout.get(Super).SubclassCount;
      };
      for (unsigned Index = 0; Index != DispatchLayout::ArrayNumberCount; ++Index)
        EXPECT_EQ(Covers(Layout.getFirstArrayNumber() + Index), Super == Source.RootClass);
      for (const ClassDecl *Class : llvm::make_first_range(Source.Classes))
        EXPECT_EQ(Covers(Layout.get(Class).Number), Class->derivesFrom(Super));
    }
  }
}

TEST_F(DispatchTest, ArraysOfRecordsHaveTheNumberOfBooleanArrays) {
  Program Source = makeHierarchy(0);
  DispatchLayout Layout(Source);
  EXPECT_EQ(Layout.getArrayNumber(AST.getArrayType(makeRecord({Integer, Integer}))),
            Layout.getArrayNumber(AST.getArrayType(Boolean)));
}

} // namespace
} // namespace mincc
