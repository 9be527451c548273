// The arena (bump-pointer) allocator for tree nodes, which are all freed together.
#pragma once

#include "mincc/Basic/LLVM.h"

#include "llvm/Support/Allocator.h"

#include <memory>
#include <type_traits>
#include <utility>
#include <vector>

namespace mincc {

class Arena {
public:
  Arena() = default;
  Arena(const Arena &) = delete;
  Arena &operator=(const Arena &) = delete;
  ~Arena() {
    for (auto [Object, Destroy] : Cleanups)
      Destroy(Object);
  }

  /// Allocates a T and brace-initialises it from \p Arguments.
  template <typename T, typename... Args>
  T *make(Args &&...Arguments) {
    T *Object = new (Memory.Allocate<T>()) T{std::forward<Args>(Arguments)...};
    if constexpr (!std::is_trivially_destructible_v<T>)
      Cleanups.emplace_back(Object, [](void *Pointer) { static_cast<T *>(Pointer)->~T(); });
    return Object;
  }

  /// Copies \p Items into the arena.
  template <typename Range>
  auto copy(const Range &Items) {
    using T = std::remove_cvref_t<decltype(*std::begin(Items))>;
    static_assert(std::is_trivially_destructible_v<T>);
    size_t Count = std::size(Items);
    T *First = Count ? Memory.Allocate<T>(Count) : nullptr;
    std::uninitialized_copy(std::begin(Items), std::end(Items), First);
    return MutableArrayRef<T>(First, Count);
  }

  template <typename T>
  MutableArrayRef<T> list(std::initializer_list<T> Items) {
    return copy(Items);
  }

private:
  /// Slabs never grow, so that the compiler's `malloc` takes them from its huge pages.
  static constexpr size_t SlabSize = 64 << 10, GrowthDelay = SIZE_MAX;
  llvm::BumpPtrAllocatorImpl<llvm::MallocAllocator, SlabSize, SlabSize, GrowthDelay> Memory;
  std::vector<std::pair<void *, void (*)(void *)>> Cleanups;
};

/// A node base class that associates a kind with the node's type, for `isa`, `cast` and `dyn_cast`.
template <typename Base, auto TheKind>
struct OfKind : Base {
  static constexpr auto StaticKind = TheKind;
  template <typename Node>
  static bool classof(const Node *N) {
    return N->Kind == TheKind;
  }
};

} // namespace mincc
