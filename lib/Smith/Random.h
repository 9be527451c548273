// Random choices that are reproducible across C++ libraries, unlike the standard distributions.
#pragma once

#include "mincc/Smith/Program.h"

#include <optional>
#include <random>

namespace mincc::smith {

class Random {
public:
  explicit Random(uint64_t Seed) : Engine(Seed) {}

  /// Returns a number in [Min, Max]. The bounds must be less than 2^64 - 1 apart.
  int64_t getInRange(int64_t Min, int64_t Max) {
    return uint64_t(Min) + Engine() % (uint64_t(Max) - uint64_t(Min) + 1);
  }
  bool testChance(int Percent) { return getInRange(0, 99) < Percent; }

  template <typename T>
  T pick(const std::vector<T> &Items) {
    return Items[getInRange(0, std::ssize(Items) - 1)];
  }

  /// A weighted alternative. Make returns nullopt if it is not applicable.
  template <typename T>
  struct Alternative {
    int Weight;
    llvm::function_ref<std::optional<T>()> Make;
  };

  /// Tries \p Alternatives in weighted random order, and returns the first result.
  template <typename T>
  std::optional<T> choose(std::vector<Alternative<T>> Alternatives) {
    int TotalWeight = 0;
    for (const Alternative<T> &A : Alternatives)
      TotalWeight += A.Weight;
    while (TotalWeight > 0) {
      Alternative<T> *Chosen = Alternatives.data();
      for (int64_t Offset = getInRange(0, TotalWeight - 1); Offset >= Chosen->Weight; ++Chosen)
        Offset -= Chosen->Weight;
      if (std::optional<T> Result = Chosen->Make())
        return Result;
      TotalWeight -= std::exchange(Chosen->Weight, 0);
    }
    return std::nullopt;
  }

private:
  std::mt19937_64 Engine;
};

} // namespace mincc::smith
