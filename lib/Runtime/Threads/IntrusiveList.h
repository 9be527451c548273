// A circular doubly linked list of nodes that it does not own.
#pragma once

namespace mincc::runtime {

/// \p Node has the members Next and Previous. A zero-initialised list is empty.
template <typename Node>
class IntrusiveList {
public:
  bool empty() const { return !Head; }
  Node *getFirst() const { return Head; }
  /// The list must not be empty.
  Node *getLast() const { return Head->Previous; }
  /// Returns null after the last node.
  Node *getNext(const Node *Current) const {
    return Current->Next == Head ? nullptr : Current->Next;
  }

  void pushBack(Node *Added) {
    if (!Head)
      Head = Added->Previous = Added;
    Added->Previous = Head->Previous;
    Added->Next = Head;
    Added->Previous->Next = Head->Previous = Added;
  }

  void remove(Node *Removed) {
    if (Head == Removed)
      Head = getNext(Removed);
    Removed->Previous->Next = Removed->Next;
    Removed->Next->Previous = Removed->Previous;
  }

private:
  Node *Head = nullptr;
};

} // namespace mincc::runtime
