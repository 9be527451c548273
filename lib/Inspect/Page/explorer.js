
// Shows the views side by side, and highlights in each the items that correspond to the selection.
//
// Items are linked by source ranges; position zero is invalid. In the data, a token is [begin, end,
// style, declaration, static links], and a row of a listing is [depth, begin, end, spans...], where
// a span is its text or [text, style, link target].

const [summary, ...viewLines] = document.getElementById("data").textContent.trimEnd().split("\n");
const data = JSON.parse(summary);
const unparsedViews = new Map(viewLines.map(line => [line.slice(2, line.indexOf('"', 2)), line]));
const STYLES = ["", "keyword", "name", "type", "literal", "muted", "error", "heading"];
const SEVERITIES = ["note", "warning", "error"];
const ROW_HEIGHT = 20, ROWS_IN_CHUNK = 64, MAX_INDENT = 60, SCROLL_DELAY = 120;

/** Returns the index of the first item for which `isBefore` is false. */
function findPartitionPoint(items, isBefore) {
  let low = 0, high = items.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (isBefore(items[middle])) low = middle + 1; else high = middle;
  }
  return low;
}

function contains(outer, inner) { return outer.begin <= inner.begin && inner.end <= outer.end; }

function findSmallestEnclosing(items, range) {
  let best = null;
  for (const item of items)
    if (contains(item, range) && (!best || item.end - item.begin <= best.end - best.begin))
      best = item;
  return best;
}

function readView(id) { return JSON.parse(unparsedViews.get(id))[id]; }

function readRows(id) {
  return readView(id).map((values, row) =>
      ({depth: values[0], begin: values[1], end: values[2], spans: values.slice(3), row}));
}

const tokens = data.files.flatMap(file => file.tokens).map(([begin, end, style, index, links]) =>
    ({begin, end, style, declaration: data.declarations[index], links}));
let syntaxNodes = null;

function findToken(position) {
  const token = tokens[findPartitionPoint(tokens, t => t.end <= position)];
  return token?.begin <= position ? token : undefined;
}

//===--- Panes ---===//

/** A view. Its items are its selectable elements, each with a source range. */
class Pane {
  constructor(id, title, detail) {
    this.scroller =
        html("div", {class: "scroller", tabindex: 0, role: "region", "aria-label": title});
    this.element = html("section", {class: "pane", id},
                        html("h2", {}, title, html("span", {}, detail)), this.scroller);
    this.itemsByElement = new WeakMap();
    this.marked = [];
    this.cursor = null;
    this.scroller.addEventListener("mousemove", event => {
      const item = this.findItem(event.target);
      if (item && !isPinned && item !== selection?.item)
        select(this, item);
    });
    this.scroller.addEventListener("click", event => this.onClick(event));
    this.scroller.addEventListener("keydown", event => this.onKey(event));
  }

  findItem(element) {
    while (element && !this.itemsByElement.has(element))
      element = element.parentNode;
    return element && this.itemsByElement.get(element);
  }

  attach(item, element) {
    item.element = element;
    this.itemsByElement.set(element, item);
    if (item.mark)
      element.classList.add(...item.mark.split(" "));
    return element;
  }

  /** A click follows a link, or else pins the selection until the next click. */
  onClick(event) {
    const item = this.findItem(event.target);
    const target = Number(event.target.dataset.link);
    if (!getSelection().isCollapsed)
      return;
    if (target)
      return goTo(target, item?.begin);
    isPinned = Boolean(item) && !(isPinned && item === selection?.item);
    if (item)
      this.moveCursor(item);
  }

  onKey(event) {
    if (event.ctrlKey || event.altKey || event.metaKey || !this.items.length)
      return;
    if (event.key === "Enter" && selection?.declaration?.begin)
      return goTo(selection.declaration.begin, selection.begin);
    const page = Math.floor(this.scroller.clientHeight / ROW_HEIGHT);
    const rows = {ArrowUp: -1, ArrowDown: 1, PageUp: -page, PageDown: page,
                  Home: -Infinity, End: Infinity}[event.key];
    const index = rows ? this.moveByRows(rows) : this.moveHorizontally(event.key);
    if (index === undefined)
      return;
    event.preventDefault();
    isPinned = true;
    this.moveCursor(this.items[Math.max(0, Math.min(index, this.items.length - 1))]);
  }

  moveByRows(rows) { return this.items.indexOf(this.cursor) + rows; }
  moveHorizontally() { return undefined; }

  moveCursor(item) {
    this.cursor = item;
    this.reveal(item);
    select(this, item);
  }

  /** Returns the selection for `item`: a source range and, for a name, its declaration. */
  getSelectionFor(item) {
    const token = findToken(item.begin);
    return {begin: item.begin, end: item.end, description: item.description,
            declaration: token?.end === item.end ? token.declaration : undefined};
  }

  /** Returns the CSS class of `item` for the given selection. */
  classify(item, {declaration, ...range}) {
    if (contains(range, item))
      return "highlighted";
    return item.begin === declaration?.begin ? "related" : "";
  }

  findMatchingItems(selected) {
    const found = [];
    for (const item of selected?.begin ? this.items : [])
      if (item.begin && (item.mark = this.classify(item, selected)))
        found.push(item);
    return found;
  }

  highlight(selected) {
    for (const item of this.marked) {
      item.element?.classList.remove("highlighted", "related", "declared", "cursor");
      item.mark = "";
    }
    this.marked = this.findMatchingItems(selected);
    if (this.cursor) {
      this.cursor.mark = `${this.cursor.mark || ""} cursor`.trim();
      this.marked.push(this.cursor);
    }
    for (const item of this.marked)
      item.element?.classList.add(...item.mark.split(" "));
  }

  isInViewport(item) {
    const y = this.getTop(item) - this.scroller.scrollTop;
    return y >= 0 && y + 2 * ROW_HEIGHT <= this.scroller.clientHeight;
  }

  reveal(item) {
    if (!this.isInViewport(item))
      this.scroller.scrollTop = this.getTop(item) - this.scroller.clientHeight / 3;
  }

  revealMatchingItems() {
    const highlighted = this.marked.filter(item => item.mark.startsWith("highlighted"));
    const shown =
        highlighted.length ? highlighted : this.marked.filter(item => item.mark !== "cursor");
    if (shown.length && !shown.some(item => this.isInViewport(item)))
      this.reveal(shown[0]);
  }
}

/** A pane of rows, which are rendered lazily near the viewport: there may be 100,000. */
class RowPane extends Pane {
  build() {
    const body = html("div", {class: "rows"});
    this.chunks = [];
    for (let first = 0; first < this.rows.length; first += ROWS_IN_CHUNK) {
      const chunk = body.appendChild(html("div"));
      chunk.style.height = `${Math.min(ROWS_IN_CHUNK, this.rows.length - first) * ROW_HEIGHT}px`;
      this.chunks.push(chunk);
    }
    this.scroller.append(body);
    this.scroller.addEventListener("scroll", () => this.drawNearViewport());
    this.drawNearViewport();
  }

  drawChunk(index) {
    const chunk = this.chunks[index], first = index * ROWS_IN_CHUNK;
    if (chunk && !chunk.firstChild)
      chunk.append(...this.rows.slice(first, first + ROWS_IN_CHUNK).map(row => this.drawRow(row)));
  }

  drawNearViewport() {
    const height = ROWS_IN_CHUNK * ROW_HEIGHT, top = this.scroller.scrollTop;
    for (let index = Math.floor(top / height) - 1; index * height < top + 2 * innerHeight; index++)
      this.drawChunk(index);
  }

  getTop(item) { return item.row * ROW_HEIGHT; }

  reveal(item) {
    super.reveal(item);
    this.drawNearViewport();
  }
}

class ListingPane extends RowPane {
  build() {
    this.rows = readRows(this.element.id);
    this.items = this.rows.filter(row => row.spans.length);
    super.build();
  }

  drawRow(row) {
    const indent = html("span", {class: "indent"});
    indent.style.width = `${2 * Math.min(row.depth, MAX_INDENT)}ch`;
    const element = html("div", {class: "row"}, indent, ...row.spans.map(s => this.drawSpan(s)));
    return this.attach(row, element);
  }

  drawSpan(span) {
    if (typeof span === "string")
      return span;
    const [text, style, link] = span;
    return link ? html("span", {class: `${STYLES[style]} link`, "data-link": link}, text)
                : html("span", {class: STYLES[style]}, text);
  }
}

class TreePane extends ListingPane {
  /** If no node lies within the selection, highlights the smallest node that contains it. */
  findMatchingItems(selected) {
    const found = super.findMatchingItems(selected);
    const enclosing = selected?.begin && !found.some(item => item.mark === "highlighted") &&
                      findSmallestEnclosing(this.items, selected);
    if (enclosing) {
      enclosing.mark = "highlighted";
      found.push(enclosing);
    }
    return found;
  }
}

/** Matches an opcode with its prefix, a label, a global or a number. */
const CODE_TOKENS =
    /^(\s+(?:\S+ = )?)([a-z]\w*)|^(\S+:)|(@(?:"[^"]*"|[\w.$]+))|(?<![\w.%#-])(\$?-?\d+)\b/g;

/** IR or assembly, where each row maps to a single source token. */
class CodePane extends ListingPane {
  build() {
    super.build();
    if (!this.rows.length)
      this.scroller.append(html("div", {class: "row muted"}, "This code was optimised away."));
  }

  getSelectionFor(item) { return getTokenSelection(findToken(item.begin)); }

  classify(item, selected) { return contains(selected, item) ? "highlighted" : ""; }

  drawSpan(text) {
    const line = html("span");
    let end = 0;
    for (const match of text.matchAll(CODE_TOKENS)) {
      const [, before = "", operation, label, global, number] = match;
      const style = operation ? "keyword" : label ? "type" : global ? "routine" : "literal";
      line.append(text.slice(end, match.index) + before,
                  html("span", {class: style}, operation ?? label ?? global ?? number));
      end = match.index + match[0].length;
    }
    line.append(text.slice(end));
    return line;
  }
}

class LayoutPane extends Pane {
  build() {
    const diagrams = this.scroller.appendChild(html("div", {class: "diagrams"}));
    this.items = drawLayouts(readView("layouts"), diagrams);
    for (const item of this.items)
      this.attach(item, item.element);
  }

  getTop(item) {
    return item.element.getBoundingClientRect().top - this.scroller.getBoundingClientRect().top +
           this.scroller.scrollTop;
  }
}

/** Selects the smallest syntax node that contains `token`, or just the token in a declaration. */
function getTokenSelection(token) {
  if (!token)
    return {};
  const isSyntax = STYLES[token.style] !== "muted" && token.declaration?.begin !== token.begin;
  syntaxNodes ??= readRows("syntax");
  const {begin, end} = (isSyntax && findSmallestEnclosing(syntaxNodes, token)) || token;
  return {begin, end, declaration: token.declaration, links: token.links};
}

/** The source. Its segments are the tokens and the gaps between them, split at line ends. */
class SourcePane extends RowPane {
  build() {
    this.rows = [];
    this.segments = [];
    data.diagnostics.filter(d => !d.begin).forEach(diagnostic => this.addDiagnostic(diagnostic));
    this.located = data.diagnostics.filter(d => d.begin).reverse();
    data.files.forEach(file => this.readFile(file));
    this.items = this.segments.filter(segment => segment.token);
    super.build();
    // Render the rest in the background, so that the browser's text search finds it.
    const drawFrom = index => {
      this.drawChunk(index);
      if (index < Math.min(this.chunks.length, 100))
        setTimeout(drawFrom, 20, index + 1);
    };
    setTimeout(drawFrom, 200, 0);
  }

  addDiagnostic(diagnostic) {
    this.rows.push(...[diagnostic, ...diagnostic.notes].map(diagnostic => ({diagnostic})));
  }

  readFile({path, start, base64}) {
    const bytes = Uint8Array.from(atob(base64), character => character.charCodeAt(0));
    if (data.files.length > 1)
      this.rows.push({heading: path});
    const hasDiagnosticAt = at => this.located.at(-1)?.begin === start + at;
    for (let at = 0, line = 1; at < bytes.length || hasDiagnosticAt(at); line++) {
      const lineBreak = bytes.indexOf(10, at), end = lineBreak < 0 ? bytes.length : lineBreak;
      const row = {line, bytes: bytes.subarray(at, end), start: start + at, diagnostics: []};
      row.segments = this.splitLine(start + at, start + end);
      this.rows.push(row);
      while (this.located.at(-1)?.begin <= start + end) {
        row.diagnostics.push(this.located.pop());
        this.addDiagnostic(row.diagnostics.at(-1));
      }
      at = end + 1;
    }
  }

  splitLine(begin, lineEnd) {
    const segments = [];
    for (let next = findPartitionPoint(tokens, t => t.end <= begin); begin < lineEnd;) {
      const token = tokens[next]?.begin <= begin ? tokens[next++] : undefined;
      const end = Math.min(lineEnd, token ? token.end : tokens[next]?.begin ?? lineEnd);
      segments.push({begin, end, token, row: this.rows.length});
      this.segments.push(segments.at(-1));
      begin = end;
    }
    return segments;
  }

  decode(row, begin, end) {
    this.decoder ??= new TextDecoder();
    return this.decoder.decode(row.bytes.subarray(begin - row.start, end - row.start))
        .replaceAll("\r", "");
  }

  drawRow(row) {
    if (row.heading)
      return html("div", {class: "row heading"}, row.heading);
    if (row.diagnostic)
      return this.drawDiagnostic(row);
    const element = html("div", {class: "row", "data-line": row.line});
    for (const segment of row.segments)
      element.append(this.drawSegment(row, segment));
    return element;
  }

  drawDiagnostic({diagnostic: {severity, message, begin}}) {
    const style = SEVERITIES[severity], text = `${style}: ${message}`;
    const link = style === "note" && begin ? {class: "link", "data-link": begin} : {};
    return html("div", {class: `row diagnostic ${style}`, title: text}, html("span", link, text));
  }

  drawSegment(row, segment) {
    const declaration = segment.token?.declaration;
    const style = declaration?.isType ? "type"
        : STYLES[segment.token?.style ?? 0] || (declaration?.isRoutine ? "routine" : "");
    const element = html("span", {class: style}, this.decode(row, segment.begin, segment.end));
    if (declaration?.begin) {
      element.classList.add("link");
      element.dataset.link = declaration.begin;
    }
    for (const {begin, end, severity} of row.diagnostics)
      if (begin < segment.end && segment.begin < Math.max(end, begin + 1))
        element.classList.add(SEVERITIES[severity] === "error" ? "error-range" : "warning-range");
    return this.attach(segment, element);
  }

  findItem(element) {
    const segment = super.findItem(element);
    return segment?.token && segment;
  }

  findAt(position) {
    return this.items[findPartitionPoint(this.items, segment => segment.end <= position)];
  }

  getSelectionFor(segment) { return getTokenSelection(segment.token); }

  findMatchingItems(selected) {
    const found = [];
    for (const segment of selected?.begin ? this.segments : []) {
      const isRelated = selected.declaration && segment.token?.declaration === selected.declaration;
      segment.mark = contains(selected, segment) ? "highlighted" : isRelated ? "related" : "";
      if (isRelated && segment.begin === selected.declaration.begin)
        segment.mark += " declared";
      if (segment.mark)
        found.push(segment);
    }
    return found;
  }

  /** The arrow keys move the cursor instead of scrolling, so scroll a long line to the cursor. */
  moveCursor(segment) {
    super.moveCursor(segment);
    segment.element?.scrollIntoView({block: "nearest", inline: "nearest"});
  }

  moveByRows(rows) {
    if (!this.cursor)
      return rows === Infinity ? rows : 0;
    const findRowStart = row => findPartitionPoint(this.items, segment => segment.row < row);
    const index = findRowStart(this.cursor.row + rows);
    // When moving up over an empty line, the search returns the current row.
    const isStuck = rows < 0 && index > 0 && this.items[index].row === this.cursor.row;
    return isStuck ? findRowStart(this.items[index - 1].row) : index;
  }

  moveHorizontally(key) {
    const step = {ArrowLeft: -1, ArrowRight: 1}[key];
    return step && this.items.indexOf(this.cursor) + step;
  }
}

//===--- The selection ---===//

let selection = null, isPinned = false, scrollTimer = 0;
const navigationStack = [];

function select(origin, item) {
  selection = item && {...origin.getSelectionFor(item), item};
  const open = panes.filter(pane => !pane.element.hidden);
  for (const pane of open)
    pane.highlight(selection);
  showStatus();
  // Debounce scrolling while the mouse moves.
  clearTimeout(scrollTimer);
  const scroll = () => open.forEach(pane => pane !== origin && pane.revealMatchingItems());
  if (isPinned) scroll(); else scrollTimer = setTimeout(scroll, SCROLL_DELAY);
}

function goTo(position, from) {
  const segment = source.findAt(position) ?? source.items.at(-1);
  if (!segment)
    return;
  if (from)
    navigationStack.push(from);
  isPinned = true;
  source.scroller.focus({preventScroll: true});
  source.moveCursor(segment);
}

function describeDeclaration({name, kind, type, level, declaredAt, hides}, links) {
  const details = [kind, level && `level ${level}`, declaredAt, hides && `hides ${hides}`,
                   links > 0 && `${formatCount(links, "static link")} away`];
  return [html("span", {class: "name"}, name), " ", html("span", {class: "type"}, type),
          ` · ${details.filter(Boolean).join(" · ")}`];
}

function showStatus() {
  let content = ["Hover to highlight the corresponding items. Click a name for its declaration."];
  const diagnostic = selection && data.diagnostics.find(d => d.begin === selection.item.begin);
  if (diagnostic)
    content = [`${SEVERITIES[diagnostic.severity]}: ${diagnostic.message}`];
  else if (selection?.description)
    content = [selection.description];
  else if (selection?.declaration)
    content = describeDeclaration(selection.declaration, selection.links);
  else if (selection?.item.spans)
    content = selection.item.spans.map(span => typeof span === "string" ? span : span[0]);
  if (isPinned && selection)
    content.push(html("span", {class: "muted"}, "  (pinned until Esc)"));
  document.getElementById("status").replaceChildren(...content);
}

//===--- The page ---===//

const source = new SourcePane("source", "Source", "");
const optimised = `-O${data.level}`;
const views = [
  [ListingPane, "tokens", "Tokens", "the lexer's output"],
  [TreePane, "syntax", "Syntax", "the parser's output"],
  [ListingPane, "scopes", "Scopes", "the checker's tables"],
  [TreePane, "tree", "Typed tree", "the checker's output"],
  [LayoutPane, "layouts", "Layouts", "offsets are in bytes"],
  [CodePane, "ir", "IR", "before optimisation"],
  [CodePane, "optimisedIr", `IR ${optimised}`, "after optimisation"],
  [CodePane, "assembly", "Assembly", `${data.target}, before optimisation`],
  [CodePane, "optimisedAssembly", `Assembly ${optimised}`, `${data.target}, after optimisation`],
].map(([Kind, id, title, detail], index) => {
  const pane = new Kind(id, title, detail);
  pane.button = html("button", {"data-view": id, "aria-keyshortcuts": index + 1}, title);
  pane.button.disabled = !unparsedViews.has(id);
  pane.button.title = pane.button.disabled ? "The program has errors" : `Key ${index + 1}`;
  pane.button.addEventListener("click", () => toggle(pane));
  return pane;
});
const panes = [source, ...views];

function show(pane, isShown) {
  pane.element.hidden = !isShown;
  pane.button.setAttribute("aria-pressed", isShown);
  if (!isShown)
    return;
  if (!pane.items)
    pane.build();
  pane.highlight(selection);
  pane.revealMatchingItems();
}

/** Stores the set of open views in the URL fragment, so that it survives a reload. */
function toggle(pane) {
  if (pane.button.disabled)
    return;
  show(pane, pane.element.hidden);
  location.replace("#" + views.filter(p => !p.element.hidden).map(p => p.element.id).join());
}

function switchTheme() {
  const root = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  root.dataset.theme = (root.dataset.theme ?? system) === "dark" ? "light" : "dark";
}

function goToNextDiagnostic() {
  const located = data.diagnostics.filter(diagnostic => diagnostic.begin);
  const next = located.find(({begin}) => begin >= (source.cursor?.end ?? 0)) ?? located[0];
  if (next)
    goTo(next.begin);
}

function showDiagnosticCount() {
  const button = document.getElementById("problems");
  const total = severity =>
      data.diagnostics.filter(d => SEVERITIES[d.severity] === severity).length;
  const present = ["error", "warning"].filter(total);
  button.textContent = present.map(severity => formatCount(total(severity), severity)).join(", ");
  button.className = present[0] ?? "";
  button.hidden = !present.length;
  button.addEventListener("click", goToNextDiagnostic);
}

function onKey(event) {
  const commands = {
    t: switchTheme,
    n: goToNextDiagnostic,
    Backspace: () => navigationStack.length && goTo(navigationStack.pop()),
    Escape: () => { isPinned = false; select(null, null); },
  };
  if (event.ctrlKey || event.altKey || event.metaKey)
    return;
  if (views[event.key - 1])
    toggle(views[event.key - 1]);
  else
    (commands[event.key] ?? commands[event.key.toLowerCase()])?.();
}

function start() {
  const name = data.files[0].path.split("/").at(-1);
  document.title = `${name} · mincc`;
  document.getElementById("title").textContent = name;
  document.getElementById("language").textContent = data.language;
  document.getElementById("views").append(...views.map(pane => pane.button));
  document.getElementById("panes").append(...panes.map(pane => pane.element));
  document.getElementById("theme").addEventListener("click", switchTheme);
  document.addEventListener("keydown", onKey);
  showDiagnosticCount();

  source.build();
  const defaultViews = unparsedViews.has("assembly") ? "tree,assembly" : "tree";
  const requestedViews = (location.hash.slice(1) || defaultViews).split(",");
  for (const pane of views)
    show(pane, requestedViews.includes(pane.element.id) && !pane.button.disabled);
  source.scroller.focus({focusVisible: false});
  if (data.diagnostics.some(diagnostic => SEVERITIES[diagnostic.severity] === "error"))
    goToNextDiagnostic();
  isPinned = false;
  showStatus();
}

start();
