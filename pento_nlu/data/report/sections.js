// The sections: draws each figure from its data-chart attribute, and keeps tables readable.

function drawCurves(chart) {
  const x = (share) => 46 + share * 300;
  const y = (share) => 212 - share * 200;
  const rule = (x1, y1, x2, y2) => svg("line", { class: "rule", x1: x(x1), y1: y(y1), x2: x(x2), y2: y(y2) });
  const axes = [0, 0.25, 0.5, 0.75, 1].flatMap((tick) => [
    rule(0, tick, 1, tick),
    svg("text", { x: 30, y: y(tick) + 4 }, String(tick * 100)),
    svg("text", { x: x(tick), y: 228 }, String(tick * 100)),
  ]);
  const lines = Object.entries(chart.lines);
  const drawLine = ([name, points], number) =>
    svg("g", inColor(number),
      svg("polyline", { points: points.map(([a, b]) => `${x(a)},${y(b)}`).join(" ") }),
      points.map(([a, b]) =>
        svg("circle", { cx: x(a), cy: y(b), r: 2.5 },
          svg("title", {}, `${name}: ${percent(b, 1)} at ${percent(a)}`))));
  return [
    svg("svg", { viewBox: "0 0 360 250", role: "img", "aria-label": chart.title },
      axes,
      chart.diagonal ? rule(0, 0, 1, 1) : [],
      svg("text", { x: x(0.5), y: 244 }, `${chart.x}, %`),
      svg("text", { transform: `translate(11 ${y(0.5)}) rotate(-90)` }, `${chart.y}, %`),
      lines.map(drawLine)),
    html("div", { class: "keys" }, lines.map(([name], number) => html("span", inColor(number), `● ${name}`))),
  ];
}

function drawHeatMap({ title, cells }) {
  const highest = Math.max(...cells.flat());
  const drawCell = (p, column, row) =>
    svg("g", { transform: `translate(${column * 50} ${row * 50})` },
      svg("rect", { width: 50, height: 50, rx: 5, "fill-opacity": 0.04 + (0.66 * p) / highest }),
      svg("text", { x: 25, y: 30 }, (p * 100).toFixed(1)));
  const viewBox = `0 0 ${cells[0].length * 50} ${cells.length * 50}`;
  return [
    svg("svg", { class: "heat", viewBox, role: "img", "aria-label": title },
      cells.flatMap((line, row) => line.map((p, column) => drawCell(p, column, row)))),
  ];
}

for (const figure of document.querySelectorAll("[data-chart]")) {
  const chart = JSON.parse(figure.dataset.chart);
  figure.append(html("figcaption", {}, chart.title), ...(chart.cells ? drawHeatMap : drawCurves)(chart));
}

// While a table scrolls sideways, the columns that name its rows stay, each beside the one before.
function pinLabels(table) {
  let left = 0;
  table.querySelectorAll("thead .label").forEach((heading, column) => {
    for (const row of table.rows) row.cells[column].style.left = `${left}px`;
    left += heading.getBoundingClientRect().width;
  });
}

const resized = new ResizeObserver((changes) => changes.forEach(({ target }) => pinLabels(target)));
for (const table of document.querySelectorAll("section table")) resized.observe(table);

// The address belongs to the list of utterances, so these links only scroll.
for (const link of document.querySelectorAll("nav a")) {
  link.addEventListener("click", (event) => {
    event.preventDefault();
    byId(link.hash.slice(1)).scrollIntoView();
  });
}
