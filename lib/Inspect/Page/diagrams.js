// Draws the memory blocks of lib/Inspect/Memory.h, with one column for each target.

const PART_KINDS =
    ["value", "reference", "header", "padding", "omitted", "new", "override", "inherited"];
const BLOCK_KINDS = ["record", "array", "object", "vtable", "data", "frame"];
const WORD_SIZES = {"x86-64": 8, "IA-32": 4};
const BYTE_WIDTH = 21, BOX_HEIGHT = 32, TITLE_HEIGHT = 38, MARGIN = 30, CHARACTER_WIDTH = 6.7;
const SLOT_WIDTH = 168, ARROW_GAP = 50, LANES = 4, LANE_WIDTH = 9;

/** Creates an HTML element. String children become text nodes, never markup. */
function html(tag, attributes = {}, ...children) {
  return populate(document.createElement(tag), attributes, children);
}

function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  return populate(element, attributes, children);
}

function populate(element, attributes, children) {
  for (const name in attributes)
    element.setAttribute(name, attributes[name]);
  element.append(...children);
  return element;
}

function formatCount(number, noun) { return `${number} ${noun}${number === 1 ? "" : "s"}`; }

function countCharacters(width) { return Math.floor((width - 4) / CHARACTER_WIDTH); }

function truncate(text, maxLength) {
  return text.length <= maxLength ? text : text.slice(0, Math.max(1, maxLength - 1)) + "…";
}

function describePart(part) {
  return [
    part.type ? `${part.name}: ${part.type}` : part.name,
    part.offset === null ? "" : `offset ${part.offset}`,
    part.size === null ? "" : `size ${part.size}`,
    PART_KINDS[part.kind] === "reference" ? "traced by the collector" : "",
    part.note,
  ].filter(Boolean).join(" · ");
}

/** The diagram of some blocks on one target. `parts` collects the selectable items. */
class Diagram {
  constructor(target, hasClasses, parts) {
    this.word = WORD_SIZES[target];
    this.wordWidth = this.word * BYTE_WIDTH;
    this.vtableLeft = MARGIN + Math.max(this.wordWidth + ARROW_GAP, SLOT_WIDTH);
    this.width = hasClasses ? this.vtableLeft + SLOT_WIDTH + 18 + LANES * LANE_WIDTH : 400;
    this.parts = parts;
    this.element = svg("svg", {role: "img", "aria-label": `Layout on ${target}`});
    this.text(MARGIN, 12, "target", target);
    this.vtables = new Map();
  }

  text(x, y, style, content, parent = this.element) {
    parent.append(svg("text", {x, y, class: style}, content));
  }

  arrow(path) { this.element.append(svg("path", {d: path, class: "arrow"})); }

  drawTitle(block, x, y, width) {
    this.text(x, y + 14, "title", truncate(block.title, Math.floor(width / 7.8)));
    this.text(x, y + 29, "caption", block.summary);
  }

  startPart(part) {
    const group = svg("g", {class: PART_KINDS[part.kind]}, svg("title", {}, describePart(part)));
    this.element.append(group);
    this.parts.push(
        {begin: part.begin, end: part.end, description: describePart(part), element: group});
    return group;
  }

  /** Returns true if the labels fit without truncation. */
  drawBox(group, x, y, width, name = "", below = "") {
    const maxLength = countCharacters(width), middle = x + width / 2;
    group.append(svg("rect", {x: x + .5, y: y + .5, width, height: BOX_HEIGHT, class: "box"}));
    const showsBelow = below && maxLength >= Math.min(below.length, 8);
    this.text(middle, y + (showsBelow ? 14 : 20), "middle", truncate(name, maxLength), group);
    if (showsBelow)
      this.text(middle, y + 26, "middle caption", truncate(below, Math.floor(maxLength * 1.25)),
                group);
    return name.length <= maxLength && (showsBelow || !below);
  }

  /** Returns the [offset, size] of the part in each word, eliding the middle of a long part. */
  splitAtWords(part) {
    const end = part.offset + (part.size ?? this.word - part.offset % this.word);
    const piece = at => [at, Math.min(end, at - at % this.word + this.word) - at];
    const pieces = [piece(part.offset)];
    const second = part.offset + pieces[0][1], last = end - 1 - (end - 1) % this.word;
    if (PART_KINDS[part.kind] === "omitted")
      return second < end && end % this.word ? [...pieces, piece(last)] : pieces;
    for (let at = last - second > 2 * this.word ? last : second; at < end; at += this.word)
      pieces.push(piece(at));
    return pieces;
  }

  /** Draws the byte ticks of a box, and joins it to the box above if `continues` is true. */
  drawTicks(group, x, y, size, continues) {
    if (continues)
      group.append(
          svg("rect", {x: x + 1, y, width: size * BYTE_WIDTH - 1, height: 1, class: "box join"}));
    let d = "";
    for (let byte = 1; byte < size; byte++)
      d += `M${x + byte * BYTE_WIDTH + .5} ${y}v4m0 ${BOX_HEIGHT - 7}v4`;
    group.append(svg("path", {d, class: "byte"}));
  }

  /** Draws a block with one word per row, captioning truncated names. Returns its bottom y. */
  drawBytes(block, x, top, width) {
    this.drawTitle(block, x, top, width);
    const captions = [];
    let y = top + TITLE_HEIGHT - BOX_HEIGHT, rowStart = -this.word;
    for (const part of block.parts) {
      const group = this.startPart(part), kind = PART_KINDS[part.kind];
      this.splitAtWords(part).forEach(([offset, size], index) => {
        const start = offset - offset % this.word, skips = start > rowStart + this.word;
        if (skips)
          this.text(x + this.wordWidth / 2, (y += 14) + BOX_HEIGHT - 3, "middle", "⋮");
        if (start !== rowStart)
          this.text(x - 5, (y += BOX_HEIGHT) + 11, "offset", String(rowStart = start));
        const left = x + (offset - start) * BYTE_WIDTH;
        const labels = kind === "padding" || index > 0 ? [] : [part.name, part.type];
        if (!this.drawBox(group, left, y, size * BYTE_WIDTH, ...labels) && part.type)
          captions.push(`at ${part.offset}: ${part.name}, ${part.type}`);
        this.drawTicks(group, left, y, size, index > 0 && !skips && part.offset % this.word === 0);
      });
    }
    y += BOX_HEIGHT;
    for (const caption of captions)
      this.text(x, y += 14, "caption", truncate(caption, Math.floor(width / 5.6)));
    return y;
  }

  /** Draws a block with one part per row, regardless of size. Returns its bottom y. */
  drawSlots(block, x, top, width) {
    this.drawTitle(block, x, top, width);
    const isVTable = BLOCK_KINDS[block.kind] === "vtable";
    let y = top + TITLE_HEIGHT;
    for (const part of block.parts) {
      const below = isVTable ? part.note.split(";")[0] : part.type || part.note;
      this.drawBox(this.startPart(part), x, y, SLOT_WIDTH, part.name, below);
      if (part.offset !== null)
        this.text(x - 5, y + BOX_HEIGHT - 3, "offset", String(part.offset));
      if (!isVTable) {
        const note = part.type ? truncate(part.note, 36) : "";
        this.text(x + SLOT_WIDTH + 6, y + (note ? 14 : 20), "caption",
                  formatCount(part.size, "byte"));
        this.text(x + SLOT_WIDTH + 6, y + 26, "caption", note);
      }
      y += BOX_HEIGHT;
    }
    return y;
  }

  /** Draws an object, the vtable that it points to, and the link to the parent's vtable. */
  drawClass(blocks, index, top) {
    const vtable = blocks[index + 1], x = this.vtableLeft;
    const bottom = Math.max(this.drawBytes(blocks[index], MARGIN, top, x - MARGIN - 8),
                            this.drawSlots(vtable, x, top, SLOT_WIDTH + ARROW_GAP));
    const y = top + TITLE_HEIGHT + 10, right = x + SLOT_WIDTH;
    this.arrow(`M${MARGIN + this.wordWidth - 8} ${y}H${x - 1}`);
    this.vtables.set(index + 1, {y, lane: this.vtables.size % LANES});
    const parent = this.vtables.get(vtable.parent);
    if (parent) {
      const lane = right + 18 + parent.lane * LANE_WIDTH;
      this.arrow(`M${right - 8} ${y + 13}H${lane - 6}q6 0 6 -6` +
                 `V${parent.y + 4}q0 -6 -6 -6H${right + 2}`);
    }
    return bottom;
  }

  draw(blocks, index, top) {
    const kind = BLOCK_KINDS[blocks[index].kind];
    if (kind === "object")
      return this.drawClass(blocks, index, top);
    const draw = kind === "data" || kind === "frame" ? this.drawSlots : this.drawBytes;
    return draw.call(this, blocks[index], MARGIN, top, this.width - MARGIN - 10);
  }
}

function drawLegend() {
  const hatch = svg("pattern", {id: "hatch", width: 6, height: 6, patternUnits: "userSpaceOnUse"},
                    svg("path", {d: "M-1 1l2-2M0 6l6-6M5 7l2-2"}));
  const head = svg("marker", {id: "head", viewBox: "0 0 8 8", refX: 7, refY: 4, orient: "auto",
                              markerWidth: 6, markerHeight: 6}, svg("path", {d: "M0 0l8 4l-8 4z"}));
  const meanings = {
    value: "value or new method", reference: "traced by the collector",
    header: "added by the compiler", padding: "padding", override: "override",
    inherited: "inherited method",
  };
  const keys = Object.entries(meanings).map(([kind, description]) => {
    const box = svg("g", {class: kind}, svg("rect", {width: 12, height: 12, class: "box"}));
    return html("span", {}, svg("svg", {width: 12, height: 12}, box), description);
  });
  keys[0].firstChild.append(svg("defs", {}, hatch, head));
  return html("div", {class: "legend"}, ...keys);
}

/** `layouts` has a list of blocks for each target. Returns the selectable parts. */
function drawLayouts(layouts, parent) {
  const sections = [
    ["Objects and vtables", ["object"]], ["Records and arrays", ["record", "array"]],
    ["Global variables", ["data"]], ["Frames, with higher addresses above", ["frame"]],
  ];
  const targets = Object.keys(layouts), parts = [];
  parent.append(drawLegend());
  for (const [heading, kinds] of sections) {
    const diagrams = targets.map(target => new Diagram(target, kinds.includes("object"), parts));
    let top = 4;
    layouts[targets[0]].forEach((block, index) => {
      if (kinds.includes(BLOCK_KINDS[block.kind]))
        top = Math.max(...diagrams.map((p, i) => p.draw(layouts[targets[i]], index, top + 16)));
    });
    if (top === 4)
      continue;
    const drawings = diagrams.map(p => populate(p.element, {width: p.width, height: top + 4}, []));
    parent.append(html("h3", {}, heading), html("div", {class: "targets"}, ...drawings));
  }
  return parts;
}
