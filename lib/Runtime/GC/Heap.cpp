// The allocation slow path: takes another hole, collects if the allocation budget is exhausted, or
// fails. Each thread allocates in blocks that it has claimed, and takes a lock only to claim one.
#include "Heap.h"

#include "../Core/Limits.h"
#include "../Core/Process.h"
#include "../Threads/SpinLock.h"
#include "../Unwind/Throw.h"
#include "BlockAffinity.h"
#include "Policy.h"
#include "RecursionBudget.h"
#include "Settings.h"
#include "Statistics.h"
#include "WeakList.h"

#include <utility>

namespace mincc::runtime {

constinit MINCC_THREAD_LOCAL Mutator CurrentMutator{};
constinit MINCC_THREAD_LOCAL char *mincc_heap_cursor = nullptr, *mincc_heap_end = nullptr;
constinit MINCC_THREAD_LOCAL Array *mincc_cached_buffer = nullptr;

namespace {

/// The blocks that a thread has claimed since the last collection.
struct LocalBlocks {
  BlockSpace::HoleCursor SmallHoles, OverflowHoles;
  Region OverflowRegion;
  bool HasClaimed = false;
};
constinit MINCC_THREAD_LOCAL LocalBlocks Local;
constinit MINCC_THREAD_LOCAL BlockAffinity Affinity;
constinit MINCC_THREAD_LOCAL RecursionBudget Recursion;
/// What the thread may allocate beyond the budget, to create and handle an OutOfMemoryError.
constinit MINCC_THREAD_LOCAL size_t ErrorBudget = 0;
constinit MINCC_THREAD_LOCAL size_t AllocationsSinceStress = 0;

/// Its data is guarded by Lock, or by stopping the world.
class Allocator {
public:
  [[gnu::noinline]] void *allocate(size_t Size, abi::GlobalLineNumber Line, RuntimeEntry Entry) {
    bool IsStressDue = Settings.StressInterval != 0 && hasStressIntervalElapsed(Entry);
    do {
      if (void *Memory = IsStressDue ? nullptr : tryAllocate(Size, Budget::Checked))
        return Memory;
    } while (!tryStopTheWorld(Entry));
    Outcome Result = allocateInStoppedWorld(Size, IsStressDue);
    bool CanCreateError = !Result.Memory && !Result.HasOverflowed && reserveMemoryForError();
    resumeTheWorld();
    if (Result.HasOverflowed)
      failStackOverflow(Line);
    if (!Result.Memory)
      failOutOfMemory(Size, Line, CanCreateError);
    return Result.Memory;
  }

  void runCollection(Collection Kind) {
    initialize();
    Stopwatch Pause;
    size_t UsedBefore = getUsed();
    CollectionResult Result = collect(Heap, Kind);
    Policy.record(Kind, Result, Allocated, Heap.getOccupiedSize());
    releaseStackBelow(__builtin_frame_address(0));
    Recursion.update(
        {getStackDepth(CurrentMutator), Heap.getOccupiedSize(), Allocated, Settings.Limit});
    if (Kind == Collection::Full)
      Heap.Small.releaseEmptyBlocks(2 * Policy.getExpectedGrowth());
    if (Settings.StressInterval != 0) {
      verifyHeap(Heap);
      Heap.Small.poisonHoles();
    }
    Stats.record(Kind, Allocated, UsedBefore, Pause);
    size_t ClaimantCount = resetLocalBlocks();
    NextSmallBlock = NextOverflowBlock = Allocated = ErrorBudget = 0;
    AllocationBudget = std::min(
        {getPolicyBudget(ClaimantCount), Recursion.getMaxAllocationBudget(), getAvailableSize()});
    limitBudgetToAddressSpace();
  }

  HeapUsage getUsage() {
    std::scoped_lock Guard(Lock);
    initialize();
    return {getUsed(), Heap.getOccupiedSize() + std::max(Allocated, AllocationBudget),
            Settings.Limit};
  }

  void extendLimit() {
    std::scoped_lock Guard(Lock);
    initialize();
    Settings.Limit += Settings.Limit / 32 + 2 * ErrorReserve;
    Heap.Small.addReserveBlocks();
  }

  int32_t getIdentityHash(const Object *O) {
    BlockSpace::Marks Small = Heap.Small.getMarks();
    uint32_t Entry = Small.contains(O) ? Heap.SmallHashes.lookUp(Small.getOffset(O)) : 0;
    return static_cast<int32_t>((Entry ? Entry : findOrAssignHashEntry(O)) >> 1);
  }

  void printStatistics() const { Stats.print(Allocated, getUsed()); }

private:
  /// A larger object that does not fit in the current hole uses overflow allocation, so that the
  /// rest of the hole is not wasted.
  static constexpr size_t MaxSmallSize = BlockSpace::LineSize;
  /// How far the heap may exceed its limit after an OutOfMemoryError.
  static constexpr size_t ErrorReserve = 2 << 20;

  enum class Budget : uint8_t { Checked, Ignored };

  struct Outcome {
    void *Memory = nullptr;
    bool HasOverflowed = false; ///< The thread's recursion has used up its stack limit.
  };

  void initialize();
  size_t getUsed() const { return Heap.getOccupiedSize() + Allocated; }
  size_t getAvailableSize() const { return Settings.Limit - std::min(getUsed(), Settings.Limit); }
  bool hasBudgetFor(size_t Size) const {
    return Allocated <= AllocationBudget && Size <= AllocationBudget - Allocated;
  }

  /// Returns the number of threads that had claimed a block.
  static size_t resetLocalBlocks() {
    size_t ClaimantCount = 0;
    forEachMutator([&](Mutator &Owner) {
      getVariableOf(Owner, mincc_heap_cursor) = getVariableOf(Owner, mincc_heap_end) = nullptr;
      getVariableOf(Owner, mincc_cached_buffer) = nullptr;
      ClaimantCount += std::exchange(getVariableOf(Owner, Local), {}).HasClaimed;
      if constexpr (HasThreads)
        getVariableOf(Owner, Affinity).startCycle();
    });
    return ClaimantCount;
  }

  /// Each thread leaves a part of its last blocks unused.
  size_t getPolicyBudget([[maybe_unused]] size_t ClaimantCount) const {
    if constexpr (HasThreads)
      return Policy.getAllocationBudget(std::clamp<size_t>(ClaimantCount, 1, getParallelism())) +
             ClaimantCount * BlockSpace::BlockSize;
    else
      return Policy.getAllocationBudget();
  }

  Outcome allocateInStoppedWorld(size_t Size, bool IsStressDue) {
    initialize();
    if (IsStressDue)
      runCollection(Stats.getCollectionCount() % 8 == 7 ? Collection::Full : Collection::Minor);
    if (!hasBudgetFor(Size)) {
      Collection Kind = Recursion.hasLargeDescentEnded(getStackDepth(CurrentMutator))
                            ? Collection::Full
                            : Policy.chooseNext(Heap.getOccupiedSize());
      runCollection(Kind);
      if (Recursion.isExhausted())
        return {.HasOverflowed = true};
      if (!ensureHeadroom(Size, Kind))
        return {};
    }
    void *Memory = tryAllocate(Size, Budget::Ignored);
    if (!Memory) {
      runCollection(Collection::Full);
      releaseAddressSpace();
      Memory = tryAllocate(Size, Budget::Ignored);
    }
    if (!Memory && collectSoftlyReachable()) {
      releaseAddressSpace();
      Memory = tryAllocate(Size, Budget::Ignored);
    }
    return {Memory};
  }

  /// With almost no free space, the program would spend nearly all its time collecting. Returns
  /// false if that remains so after more thorough collections than \p Last.
  bool ensureHeadroom(size_t Size, Collection Last) {
    auto IsNearlyFull = [&](size_t LimitDivisor) {
      return getAvailableSize() < Size || getAvailableSize() - Size < Settings.Limit / LimitDivisor;
    };
    if (Last == Collection::Minor && IsNearlyFull(8))
      runCollection(Collection::Full);
    return !IsNearlyFull(64) || (collectSoftlyReachable() && !IsNearlyFull(64));
  }

  /// Returns false, without collecting, if there are no soft references.
  bool collectSoftlyReachable() {
    if (!WeakList::weakenAll())
      return false;
    runCollection(Collection::Full);
    return true;
  }

  /// Fibonacci hashing. The low bit is set so that an entry is never zero.
  static uint32_t makeHashEntry(uint64_t Number) { return Number * 0x9E3779B97F4A7C15 >> 32 | 1; }

  [[gnu::noinline]] uint32_t findOrAssignHashEntry(const Object *O) {
    std::scoped_lock Guard(Lock);
    if (BlockSpace::Marks Small = Heap.Small.getMarks(); Small.contains(O)) {
      size_t Offset = Small.getOffset(O);
      if (uint32_t Entry = HasThreads ? Heap.SmallHashes.lookUp(Offset) : 0)
        return Entry;
      uint32_t Entry = makeHashEntry(++HashCount);
      return Heap.SmallHashes.tryInsert(Heap.Small, Offset, Entry) ? Entry : makeHashEntry(Offset);
    }
    // The executable is loaded at a fixed address.
    if (isStatic(O))
      return makeHashEntry(reinterpret_cast<uintptr_t>(O));
    if (getBytes(O) >= CurrentThread.StackBottom && getBytes(O) < CurrentThread.StackTop)
      return makeHashEntry(CurrentThread.StackTop - getBytes(O));
    uint32_t &Entry = LargeObjectSpace::getHashEntry(O);
    return Entry ? Entry : Entry = makeHashEntry(++HashCount);
  }

  /// Either space may hold unused address space that the other needs.
  void releaseAddressSpace() {
    Heap.Small.unmapEmptyBlocks();
    Heap.Large.shrinkToFit();
  }

  /// The next collection needs address space for its mark stack, which may take twice as many bytes
  /// as the new objects.
  void limitBudgetToAddressSpace() {
    if (hasAddressSpaceFor(3 * AllocationBudget))
      return;
    releaseAddressSpace();
    while (AllocationBudget > Settings.Limit / 64 && !hasAddressSpaceFor(3 * AllocationBudget))
      AllocationBudget /= 2;
  }

  /// Returns false if the budget does not allow \p Size more bytes. It is zero until the heap is
  /// initialised.
  bool mayAllocate(size_t Size, Budget Check) const {
    return Check == Budget::Ignored || hasBudgetFor(Size) || Size <= ErrorBudget;
  }

  void recordAllocation(size_t Size) {
    Allocated += Size;
    ErrorBudget -= std::min(ErrorBudget, Size);
  }

  size_t claimBlock(BlockSpace::HoleCursor &Holes, size_t &NextBlock, size_t Size) {
    if constexpr (!HasThreads)
      return Heap.Small.claimBlock(NextBlock, Size, Holes);
    size_t FreeSize = 0;
    for (std::optional<uint32_t> Block; FreeSize == 0 && (Block = Affinity.takeNext());)
      FreeSize = Heap.Small.tryClaimBlock(*Block, Size, Holes);
    if (FreeSize == 0)
      FreeSize = Heap.Small.claimBlock(NextBlock, Size, Holes);
    Affinity.record(Holes.Block);
    return FreeSize;
  }

  Region takeHole(BlockSpace::HoleCursor &Holes, size_t &NextBlock, size_t Size, Budget Check) {
    Region Hole = Heap.Small.takeHole(Holes, Size);
    if (Hole.Begin)
      return Hole;
    {
      std::scoped_lock Guard(Lock);
      if (!mayAllocate(Size, Check))
        return {};
      recordAllocation(claimBlock(Holes, NextBlock, Size));
      Local.HasClaimed = true;
    }
    return Heap.Small.takeHole(Holes, Size);
  }

  /// Clearing the memory takes long, so it is done without the lock.
  Object *tryAllocateLarge(size_t Size, Budget Check) {
    std::unique_lock Guard(Lock);
    if (!mayAllocate(Size, Check))
      return nullptr;
    recordAllocation(Size);
    Local.HasClaimed = true;
    Guard.unlock();
    Object *Large = LargeObjectSpace::allocateMemory(Size, Heap.Small);
    Guard.lock();
    if (Large)
      Heap.Large.add(Large);
    else
      Allocated -= Size;
    return Large;
  }

  /// Returns null if a collection is needed.
  [[gnu::noinline]] void *tryAllocate(size_t Size, Budget Check) {
    if (Size > BlockSpace::MaxObjectSize)
      return tryAllocateLarge(Size, Check);
    // In stress mode, compiled code gets no hole, so that each allocation comes here.
    if (Size <= MaxSmallSize && Settings.StressInterval == 0) {
      Region Hole = takeHole(Local.SmallHoles, NextSmallBlock, Size, Check);
      mincc_heap_cursor = Hole.Begin ? Hole.Begin + Size : nullptr;
      mincc_heap_end = Hole.End;
      return Hole.Begin;
    }
    Region &Overflow = Local.OverflowRegion;
    if (Overflow.size() < Size)
      Overflow = takeHole(Local.OverflowHoles, NextOverflowBlock, Size, Check);
    return Overflow.Begin ? std::exchange(Overflow.Begin, Overflow.Begin + Size) : nullptr;
  }

  /// The interval grows with the heap, the stack and the collections so far, so that a large
  /// program still terminates.
  bool hasStressIntervalElapsed(RuntimeEntry Entry) const {
    size_t Work =
        Heap.getOccupiedSize() + (CurrentThread.StackTop - static_cast<const char *>(Entry.CFA));
    if (++AllocationsSinceStress <
        Settings.StressInterval + Stats.getCollectionCount() / 256 + Work / 4096)
      return false;
    AllocationsSinceStress = 0;
    return true;
  }

  /// Creating an OutOfMemoryError and handling it take memory too, which may exceed the limit by
  /// ErrorReserve. Returns false once the program has retained that too.
  bool reserveMemoryForError() {
    constexpr size_t BudgetForError = 128 << 10;
    if (!Process.Program->ThrowOutOfMemory ||
        std::exchange(CurrentThread.IsCreatingOutOfMemoryError, false) ||
        getUsed() + BudgetForError > Settings.Limit + ErrorReserve ||
        !Heap.Small.addReserveBlocks())
      return false;
    ErrorBudget = BudgetForError;
    return true;
  }

  [[noreturn]] static void failStackOverflow(abi::GlobalLineNumber Line) {
    Recursion.endDescent();
    CurrentThread.HasOverflowed = true;
    if (Process.Program->ThrowStackOverflow)
      Process.Program->ThrowStackOverflow();
    fail(Line,
         "stack overflow: the active calls and their objects need more than %zu MB; set "
         "MINCC_STACK_LIMIT to allow more",
         CurrentThread.StackLimit >> 20);
  }

  [[noreturn]] void failOutOfMemory(size_t Size, abi::GlobalLineNumber Line,
                                    bool CanCreateError) const {
    if (CanCreateError) {
      CurrentThread.IsCreatingOutOfMemoryError = true;
      mincc_extend_stack();
      Process.Program->ThrowOutOfMemory();
    }
    if (Process.OutOfMemoryError)
      mincc_throw(Process.OutOfMemoryError);
    fail(Line, "out of memory: cannot allocate %zu more bytes, with %zu in use and a limit of %zu",
         Size, getUsed(), Settings.Limit);
  }

  HeapSettings Settings{};
  Spaces Heap;
  CollectionPolicy Policy;
  Statistics Stats;
  // Each claim writes these, so they share no cache line with the members that are mostly read.
  alignas(64) SpinLock Lock;
  size_t NextSmallBlock = 0, NextOverflowBlock = 0;
  size_t Allocated = 0, AllocationBudget = 0; ///< Since the last collection.
  uint64_t HashCount = 0;
};

constinit Allocator TheAllocator;

void Allocator::initialize() {
  if (Settings.Limit != 0)
    return;
  Settings = HeapSettings::fromEnvironment();
  raiseProgramBreak();
  // Twice the limit allows for holes that are too small to use. On IA-32, the addresses have to be
  // shared with the stack and the large objects.
  constexpr size_t MaxHalfSize = sizeof(void *) == 4 ? size_t{768} << 20 : SIZE_MAX / 2;
  Heap.Small.reserve(
      std::min<uint64_t>(2 * std::min(Settings.Limit, MaxHalfSize), getAvailableAddressSpace()));
  AllocationBudget = std::min(Policy.getAllocationBudget(), getAvailableSize());
  if (Settings.PrintsStatistics)
    atexit([] { TheAllocator.printStatistics(); });
}

} // namespace

void collectFullHeap(RuntimeEntry Entry) {
  stopTheWorld(Entry);
  TheAllocator.runCollection(Collection::Full);
  resumeTheWorld();
}

void extendHeapLimit() { TheAllocator.extendLimit(); }

int32_t getIdentityHash(const Object *O) { return TheAllocator.getIdentityHash(O); }

HeapUsage getHeapUsage() { return TheAllocator.getUsage(); }

Object *allocateObject(size_t Size, abi::GlobalLineNumber Line, const VTable *Type,
                       RuntimeEntry Entry) {
  void *Memory = Size <= static_cast<size_t>(mincc_heap_end - mincc_heap_cursor)
                     ? std::exchange(mincc_heap_cursor, mincc_heap_cursor + Size)
                     : TheAllocator.allocate(Size, Line, Entry);
  static_cast<Object *>(Memory)->Type = Type;
  return static_cast<Object *>(Memory);
}

Array *allocateArray(size_t Size, abi::GlobalLineNumber Line, const VTable *Type, int32_t Length,
                     RuntimeEntry Entry) {
  auto *Result = static_cast<Array *>(allocateObject(Size, Line, Type, Entry));
  Result->Length = Length;
  return Result;
}

Object *mincc_new_object(size_t Size, abi::GlobalLineNumber Line, const VTable *Type) {
  return allocateObject(Size, Line, Type, {__builtin_dwarf_cfa()});
}

Array *mincc_new_array(size_t Size, abi::GlobalLineNumber Line, const VTable *Type,
                       int32_t Length) {
  return allocateArray(Size, Line, Type, Length, {__builtin_dwarf_cfa()});
}

} // namespace mincc::runtime
