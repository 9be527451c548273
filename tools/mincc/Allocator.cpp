// The compiler's own `malloc`, which interposes on the C library's. LLVM allocates and frees many
// small blocks, and a short build spends a tenth of its time in their page faults. Here a small
// block comes from a per-thread free list for its size class, in huge pages; any other goes to the
// C library.
//
// Why not mimalloc: Debian's mimalloc 2.0.9, with large pages on and decommitting off, takes 11%
// more processor time. It also takes 26% more memory for the large program, and is only a shared
// library, which every user would need. mimalloc 3.7, built from source, is as fast as this file.
//
// The table has the processor time relative to this file's. Two builds run concurrently on one
// core, and the median of 3 to 21 runs is taken. The large program has 100,000 lines of Java.
//
//                    hello world   Inventory.java   large -fsyntax-only   large -O0
//   mimalloc 2.0.9          1.11             1.07                  1.22        1.07
//   mimalloc 3.7            0.94             1.02                  0.98        1.01
//   glibc                   1.08             1.09                  1.57        1.24

#include <algorithm>
#include <atomic>
#include <bit>
#include <cerrno>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <pthread.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <utility>

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" {
void *__libc_malloc(size_t Size);
void *__libc_calloc(size_t Count, size_t Size);
void *__libc_realloc(void *Block, size_t Size);
void *__libc_memalign(size_t Alignment, size_t Size);
void __libc_free(void *Block);
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)

namespace {

constexpr size_t Granule = alignof(std::max_align_t);
constexpr size_t PageSize = 16 << 10;
constexpr size_t MaxBlockSize = 128 << 10;
constexpr size_t HugePageSize = 2 << 20;
/// Reserves only address space. If the mapping fails or is exhausted, the C library is used.
constexpr size_t RegionSize = size_t{32} << 30;

/// There are four size classes between consecutive powers of two.
constexpr unsigned getSizeClass(size_t Size) {
  size_t Granules = (std::max<size_t>(Size, 1) - 1) / Granule;
  unsigned Shift = std::bit_width(Granules | 4) - 3;
  return 4 * Shift + (Granules >> Shift);
}

constexpr size_t getBlockSize(unsigned Class) {
  unsigned Shift = std::max(Class / 4, 1U) - 1;
  return (size_t{Class - 4 * Shift + 1} << Shift) * Granule;
}

static_assert(getBlockSize(getSizeClass(0)) == 16 && getBlockSize(getSizeClass(128)) == 128 &&
              getBlockSize(getSizeClass(129)) == 160 &&
              getBlockSize(getSizeClass(MaxBlockSize)) == MaxBlockSize);

/// One thread's free blocks of one size class.
struct SizeClassCache {
  void *FreeList; ///< Each freed block starts with the address of the next.
  char *BumpCursor;
  char *BumpEnd;
};

constinit thread_local SizeClassCache Caches[getSizeClass(MaxBlockSize) + 1] = {};

char *RegionStart = nullptr;
size_t RegionLength = 0;
std::atomic<size_t> PagesUsed = 0;
uint8_t ClassOfPage[RegionSize / PageSize];

/// Runs before LLVM's static constructors, which allocate a great deal.
[[gnu::constructor(101)]] void reserveRegion() {
  // The region counts toward these limits, and must leave address space for the stacks.
  for (auto Resource : {RLIMIT_AS, RLIMIT_DATA})
    if (rlimit Limit{}; getrlimit(Resource, &Limit) == 0 && Limit.rlim_cur < 2 * RegionSize)
      return;
  void *Start = mmap(nullptr, RegionSize + HugePageSize, PROT_READ | PROT_WRITE,
                     MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (Start == MAP_FAILED)
    return;
  RegionStart = static_cast<char *>(Start) + -reinterpret_cast<uintptr_t>(Start) % HugePageSize;
  RegionLength = RegionSize;
  madvise(RegionStart, RegionLength, MADV_HUGEPAGE);
}

size_t getOffset(const void *Block) {
  return reinterpret_cast<uintptr_t>(Block) - reinterpret_cast<uintptr_t>(RegionStart);
}

bool isInRegion(const void *Block) { return getOffset(Block) < RegionLength; }

unsigned getClassOf(const void *Block) { return ClassOfPage[getOffset(Block) / PageSize]; }

/// The number of huge pages that allocation has reached, excluding the first.
std::atomic<uint32_t> HugePagesInUse = 0;

/// Zeroing new pages takes the kernel a fifth of the time of checking a large program. This thread
/// prefaults them on another core, just before they are needed.
void *prefaultPages(void * /*Unused*/) {
  constexpr uint32_t MaxDistance = 2, SmallBuildPageCount = 8;
  for (uint32_t Prefaulted = 0; Prefaulted + MaxDistance < RegionLength / HugePageSize;) {
    uint32_t InUse = HugePagesInUse.load();
    // The pages that are prefaulted last are never used, which is noticeable in a small build.
    uint32_t Distance = InUse < SmallBuildPageCount ? 1 : MaxDistance;
    Prefaulted = std::max(Prefaulted, InUse);
    if (Prefaulted == InUse + Distance)
      HugePagesInUse.wait(InUse);
    else
      madvise(RegionStart + ++Prefaulted * HugePageSize, 1, MADV_POPULATE_WRITE);
  }
  return nullptr;
}

void advanceHugePage() {
  pthread_t Thread{};
  if (HugePagesInUse++ == 0)
    pthread_create(&Thread, nullptr, prefaultPages, nullptr); // A failure costs only speed.
  HugePagesInUse.notify_one();
}

[[gnu::noinline]] void *allocateFromNewPages(unsigned Class) {
  size_t Size = getBlockSize(Class);
  size_t Count = (Size + PageSize - 1) / PageSize;
  size_t First = PagesUsed.fetch_add(Count, std::memory_order_relaxed);
  if ((First + Count) * PageSize > RegionLength)
    return __libc_malloc(Size);
  ClassOfPage[First] = Class; // All the blocks start in the first page.
  char *Block = RegionStart + First * PageSize;
  Caches[Class].BumpCursor = Block + Size;
  Caches[Class].BumpEnd = Block + Count * PageSize / Size * Size;
  if (First * PageSize / HugePageSize != (First + Count) * PageSize / HugePageSize)
    advanceHugePage();
  return Block;
}

void *allocate(size_t Size) {
  if (Size > MaxBlockSize)
    return __libc_malloc(Size);
  unsigned Class = getSizeClass(Size);
  SizeClassCache &Cache = Caches[Class];
  if (void *Block = Cache.FreeList) {
    Cache.FreeList = *static_cast<void **>(Block);
    return Block;
  }
  if (Cache.BumpCursor == Cache.BumpEnd)
    return allocateFromNewPages(Class);
  return std::exchange(Cache.BumpCursor, Cache.BumpCursor + getBlockSize(Class));
}

} // namespace

extern "C" {

void *malloc(size_t Size) noexcept { return allocate(Size); }

void free(void *Block) noexcept {
  if (isInRegion(Block))
    *static_cast<void **>(Block) = std::exchange(Caches[getClassOf(Block)].FreeList, Block);
  else if (Block)
    __libc_free(Block);
}

void *calloc(size_t Count, size_t Size) noexcept {
  if (Count > MaxBlockSize || Size > MaxBlockSize || Count * Size > MaxBlockSize)
    return __libc_calloc(Count, Size);
  void *Block = allocate(Count * Size);
  return Block ? std::memset(Block, 0, Count * Size) : nullptr;
}

void *realloc(void *Block, size_t Size) noexcept {
  if (!isInRegion(Block))
    return Block ? __libc_realloc(Block, Size) : allocate(Size);
  size_t OldSize = getBlockSize(getClassOf(Block));
  if (Size <= OldSize)
    return Block;
  void *NewBlock = allocate(Size);
  if (NewBlock) {
    std::memcpy(NewBlock, Block, OldSize);
    free(Block);
  }
  return NewBlock;
}

// NOLINTNEXTLINE(readability-identifier-naming)
void *aligned_alloc(size_t Alignment, size_t Size) noexcept {
  return Alignment <= Granule ? allocate(Size) : __libc_memalign(Alignment, Size);
}

/// The aligned `operator new` calls this, so all arenas and LLVM's tables come through here.
// NOLINTNEXTLINE(readability-identifier-naming)
int posix_memalign(void **Result, size_t Alignment, size_t Size) noexcept {
  if (!std::has_single_bit(Alignment) || Alignment < sizeof(void *))
    return EINVAL;
  void *Block = aligned_alloc(Alignment, Size);
  if (!Block)
    return ENOMEM;
  *Result = Block;
  return 0;
}

} // extern "C"
