package java.util;

import mincc.ShownAs;

/** An entry of a hash table, in the chain of its bucket. */
@ShownAs("java.util.HashMap$Node")
class HashNode<K, V> extends KeyValueEntry<K, V> {

  final int hash;
  HashNode<K, V> next;

  HashNode(int hash, K key, V value) {
    super(key, value);
    this.hash = hash;
  }

  final boolean hasKey(int searchHash, Object searchKey) {
    return hash == searchHash && (key == searchKey || searchKey != null && searchKey.equals(key));
  }
}
