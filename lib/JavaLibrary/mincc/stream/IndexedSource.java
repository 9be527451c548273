package mincc.stream;

import mincc.Machine;

/** Counts from position up to end, which is excluded. It splits in halves. */
abstract class IndexedSource extends Source {
  long position;
  long end;

  IndexedSource(long from, long to) {
    position = from;
    end = Math.max(from, to);
  }

  abstract boolean push(long index, Sink sink);

  public long size() { return end - position < 0 ? UNKNOWN : end - position; }

  public boolean advance(Sink sink) { return position < end && push(position++, sink); }

  public void drain(Sink sink) {
    long index = position;
    while (index < end && push(index, sink))
      index++;
  }

  protected boolean isSplittable() { return true; }

  protected Source split(long targetSize) {
    IndexedSource prefix = (IndexedSource)Machine.copy(this);
    prefix.end = position += (end - position) >>> 1;
    return prefix;
  }

  final Source applySlice(SliceStage slice) {
    IndexedSource range = (IndexedSource)Machine.copy(this);
    slice.narrow(range);
    return range;
  }

  final void skip(long count) { position += Math.min(count, estimateSize()); }

  final void limit(long maxSize) { end = position + Math.min(maxSize, estimateSize()); }
}
