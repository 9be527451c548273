// Growable arrays of trivially copyable values. Programs are linked without the C++ library, so
// std::vector is unavailable.
#pragma once

#include "Failure.h"

#include <algorithm>
#include <climits>
#include <cstdlib>
#include <initializer_list>

namespace mincc::runtime {

/// A vector for a global. It has no destructor, so it needs no code at the program's start or end.
template <typename T>
class Vector {
public:
  Vector() = default;
  Vector(const Vector &) = delete;
  Vector &operator=(const Vector &) = delete;

  T *begin() const { return First; }
  T *end() const { return Last; }
  int size() const { return static_cast<int>(Last - First); }
  bool empty() const { return First == Last; }
  T &operator[](int Index) const { return First[Index]; }
  T &back() const { return Last[-1]; }

  void push(T Item) {
    if (Last == Limit) [[unlikely]]
      grow(1);
    *Last++ = Item;
  }
  T pop() { return *--Last; }
  void truncate(int NewSize) { Last = First + NewSize; }
  /// Removes all items, and frees their memory.
  void releaseMemory() {
    if (Allocation) // Avoids the call for the many vectors that never grow.
      free(Allocation);
    Allocation = nullptr;
    First = Last = Limit = nullptr;
  }

  void insert(int Index, std::initializer_list<T> Items) {
    if (Items.size() > static_cast<size_t>(Limit - Last)) [[unlikely]]
      grow(Items.size());
    std::copy_backward(First + Index, Last, Last + Items.size());
    std::copy(Items.begin(), Items.end(), First + Index);
    Last += Items.size();
  }
  void append(std::initializer_list<T> Items) { insert(size(), Items); }

  /// Sorts by the integer that \p GetKey returns. Every program links the callers, and each
  /// instantiation of std::sort would add 4 KB.
  template <auto GetKey>
  void sortByKey() {
    // NOLINTNEXTLINE(bugprone-sizeof-expression): T is often a pointer.
    qsort(First, Last - First, sizeof(T), [](const void *Left, const void *Right) {
      auto LeftKey = GetKey(*static_cast<const T *>(Left));
      auto RightKey = GetKey(*static_cast<const T *>(Right));
      return (LeftKey > RightKey) - (LeftKey < RightKey);
    });
  }

protected:
  Vector(T *Storage, size_t Capacity) : First(Storage), Last(Storage), Limit(Storage + Capacity) {}

private:
  [[gnu::noinline]] void grow(size_t Count) {
    size_t Size = Last - First, Capacity = 2 * std::min<size_t>(Size + Count, INT_MAX / 2);
    // NOLINTNEXTLINE(bugprone-sizeof-expression): T is often a pointer.
    void *NewAllocation = reallocarray(Allocation, Capacity, sizeof(T));
    if (!NewAllocation || Capacity < Size + Count)
      fail(NoLine, "out of memory");
    if (!Allocation)
      std::copy(First, Last, static_cast<T *>(NewAllocation));
    Allocation = NewAllocation;
    First = static_cast<T *>(NewAllocation);
    Last = First + Size;
    Limit = First + Capacity;
  }

  void *Allocation = nullptr; ///< The items, once they are on the C library's heap.
  T *First = nullptr, *Last = nullptr, *Limit = nullptr;
};

/// A vector for a local variable. Its first \p InlineCount items need no allocation.
template <typename T, size_t InlineCount = 64>
class SmallVector : public Vector<T> {
public:
  SmallVector() : Vector<T>(Inline, InlineCount) {}
  ~SmallVector() { this->releaseMemory(); }

private:
  T Inline[InlineCount];
};

} // namespace mincc::runtime
