// A sortable table.

const ROWS_AT_ONCE = 60;

/** A column has a `title`, a `cell` and, if it sorts, a `key`. Rows appear as they are reached. */
function table(holder, columns, rows, { sorted, descending = false, choose, empty }) {
  columns = columns.filter(Boolean);
  holder.onscroll = null;
  if (!rows.length) return holder.replaceChildren(make("div", { className: "empty" }, empty));
  const by = columns.find((column) => column.title === sorted);
  const words = new Intl.Collator("en", { numeric: true }).compare;
  const order = (a, b) => (typeof a === "string" ? words(a, b) : a - b);
  rows.sort((a, b) => order(by.key(a), by.key(b)) * (descending ? -1 : 1));
  const headers = columns.map((column) => {
    const next = { sorted: column.title, descending: column === by && !descending, choose };
    const text = column.key ? make("button", {}, column.title) : column.title;
    const header = make("th", { className: column.kind ?? "" }, text);
    if (column.key) header.onclick = () => table(holder, columns, rows, next);
    if (column === by) header.ariaSort = descending ? "descending" : "ascending";
    return header;
  });
  const line = (row) => {
    const cells = columns.map((c) => make("td", { className: c.kind ?? "" }, ...[c.cell(row)].flat()));
    const onkeydown = (event) => void (event.key === "Enter" && choose(row));
    return make("tr", choose && { tabIndex: 0, onclick: () => choose(row), onkeydown }, ...cells);
  };
  const body = make("tbody", {});
  const more = () => body.append(...rows.slice(body.rows.length).slice(0, ROWS_AT_ONCE).map(line));
  more();
  holder.replaceChildren(make("table", {}, make("thead", {}, make("tr", {}, ...headers)), body));
  holder.scrollTop = 0;
  holder.onscroll = () => holder.scrollTop + 2 * holder.clientHeight > holder.scrollHeight && more();
}

const numbers = (title, key, text) => ({ title, key, kind: "number", cell: (row) => text(key(row)) });
const classes = { title: "Class", kind: "wrap", key: (row) => row.label, cell: (row) => tag(row.label) };
const whole = (n) => n.toLocaleString("en");
