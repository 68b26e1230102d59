// A sortable table, and any table as a file for spreadsheets.

const ROWS_AT_ONCE = 60;

/** A column has a `title`, a `cell` and, if it sorts, a `key`. Rows appear as they are reached.
 *  An order that the reader chose outlasts new rows. */
function table(holder, columns, rows, options) {
  const { choose, empty } = options;
  columns = columns.filter(Boolean);
  holder.onscroll = holder.mark = null;
  if (!rows.length) return holder.replaceChildren(make("div", { className: "empty" }, empty));
  const { sorted, descending } = columns.some(({ title }) => title === holder.order?.sorted) ? holder.order : options;
  const by = columns.find((column) => column.title === sorted);
  const words = new Intl.Collator("en", { numeric: true }).compare;
  const order = (a, b) => (typeof a === "string" ? words(a, b) : a - b);
  rows.sort((a, b) => order(by.key(a), by.key(b)) * (descending ? -1 : 1));
  const headers = columns.map((column) => {
    const text = column.key ? make("button", {}, column.title) : column.title;
    const header = make("th", { className: column.kind ?? "" }, text);
    if (column.key) header.onclick = () => {
      holder.order = { sorted: column.title, descending: column === by && !descending };
      table(holder, columns, rows, options);
      holder.querySelector("[aria-sort] button").focus();
    };
    if (column === by) header.ariaSort = descending ? "descending" : "ascending";
    return header;
  });
  const line = (row) => {
    const cells = columns.map((c) => make("td", { className: c.kind ?? "" }, ...[c.cell(row)].flat()));
    const ariaCurrent = row === holder.marked ? "true" : null;
    return make("tr", choose && { tabIndex: row === rows[0] ? 0 : -1, onclick: () => choose(row), ariaCurrent }, ...cells);
  };
  const body = make("tbody", { onkeydown: moveAmongRows });
  const more = () => body.append(...rows.slice(body.rows.length, body.rows.length + ROWS_AT_ONCE).map(line));
  more();
  holder.replaceChildren(make("table", {}, make("thead", {}, make("tr", {}, ...headers)), body));
  holder.scrollTop = 0;
  holder.onscroll = () => holder.scrollTop + 2 * holder.clientHeight > holder.scrollHeight && more();
  holder.mark = (row) => {
    const place = rows.indexOf((holder.marked = row));
    body.querySelector("[aria-current]")?.removeAttribute("aria-current");
    while (body.rows.length <= place) more();
    if (place < 0) return;
    const { offsetTop, offsetHeight } = Object.assign(body.rows[place], { ariaCurrent: "true" });
    const hidden = offsetTop < holder.scrollTop + 30 || offsetTop + offsetHeight > holder.scrollTop + holder.clientHeight;
    if (hidden) holder.scrollTop = offsetTop - holder.clientHeight / 3;
  };
}

/** Tab stops at one row, so that a long table is quickly passed. The arrow keys go to the others. */
function moveAmongRows(event) {
  const row = event.target.closest("tr"), next = { ArrowUp: row.previousSibling, ArrowDown: row.nextSibling }[event.key];
  if (event.key === "Enter") row.click();
  if (!next) return;
  [row.tabIndex, next.tabIndex] = [-1, 0];
  next.focus();
  event.preventDefault();
}

const numbers = (title, key, text) => ({ title, key, kind: "number", cell: (row) => text(key(row)) });
/** A column that a phone has no room for. */
const roomy = (column) => column && { ...column, kind: `${column.kind ?? ""} roomy` };
const classes = { title: "Class", kind: "wrap", key: (row) => row.label, cell: (row) => tag(row.label) };
const whole = (n) => n.toLocaleString("en");

/** Let a card's button save these columns of `rows`. Text that a spreadsheet would run stays text. */
function offer(card, name, columns, rows) {
  const cell = (value) => {
    if (typeof value !== "string") return value === null || value === undefined ? "" : +value.toFixed(6);
    const text = /^'*[=+\-@\t\r]/.test(value) ? `'${value}` : value;
    return /[",\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  };
  card.querySelector(".export").onclick = () => {
    const keys = columns.split(","), lines = [keys, ...rows.map((row) => keys.map((key) => cell(row[key])))];
    const href = URL.createObjectURL(new Blob(lines.map((line) => `${line}\n`), { type: "text/csv" }));
    make("a", { href, download: `${document.title} ${name}.csv` }).click();
    URL.revokeObjectURL(href);
  };
}
