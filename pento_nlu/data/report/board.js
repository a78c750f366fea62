// A scene, with each slot's probabilities glowing on the objects and cells that they name.

const UNIT = 100; // the usual gap between two objects

// A place is [x, y], and has a height as well if it is one storey of a stack.
const isStorey = ([, , height = 1]) => height < 1;

function square(kind, at, width, attributes = {}) {
  const height = isStorey(at) ? at[2] * UNIT : width;
  const corner = { x: at[0] * UNIT - width / 2, y: at[1] * UNIT - height / 2 };
  return svg("rect", { class: kind, ...corner, width, height, rx: height / 10, ...attributes });
}

function drawObject({ id, at, squares, color, details }) {
  const fill = /^(#\w+|[a-z]+)$/.test(color) && CSS.supports("color", color) ? color : "#aab3c2";
  const title = svg("title", {}, `${id}: ${details}`);
  if (!squares || isStorey(at)) return svg("g", { fill }, title, square("piece", at, 52));
  const [width, height] = [0, 1].map((axis) => Math.max(...squares.map((cell) => cell[axis])));
  const side = Math.min(19, 78 / (Math.max(width, height) + 1));
  const centre = ([column, row]) =>
    [at[0] + ((column - width / 2) * side) / UNIT, at[1] + ((row - height / 2) * side) / UNIT];
  return svg("g", { fill }, title, squares.map((cell) => square("piece", centre(cell), side)));
}

function boundsOf(places) {
  return [0, 1].map((axis) => {
    const values = places.map((place) => place[axis]);
    const [low, high] = values.length ? [Math.min(...values), Math.max(...values)] : [0, 0];
    const size = Math.max(high - low + 1.3, 3.5);
    return { start: ((low + high - size) / 2) * UNIT, size: size * UNIT };
  });
}

class Board {
  constructor(scene, slots, gold) {
    this.slots = slots;
    this.places = new Map([
      ...scene.cells.map(([name, ...at]) => [name, at]),
      ...scene.objects.map(({ id, at }) => [id, at]),
    ]);
    const [across, down] = boundsOf([...this.places.values()]);
    this.fontSize = Math.max(across.size, down.size) / 34;
    this.glows = svg("g", {});
    this.shares = svg("g", { "font-size": this.fontSize * 1.1 });
    const ring = (kind, value, size) => (this.places.has(value) ? [square(kind, this.places.get(value), size)] : []);
    // A shape speaks for itself, and in a crowd the names would hide the objects.
    const named = scene.objects.length > 40 ? [] : scene.objects.filter((thing) => !thing.squares);
    const name = ({ id, noun, at }) =>
      svg("text", { x: at[0] * UNIT, y: at[1] * UNIT + (isStorey(at) ? 0 : 37) }, (noun || id).slice(0, 16));
    const cells = new Set(scene.cells.map(([name]) => name));
    const roles = new Map(gold.flatMap(Object.entries).map(([slot, value]) => [value, slot]));
    const meant = [...roles].filter(([value]) => this.places.has(value) && !cells.has(value));
    const role = ([id, slot]) => {
      const [x, y] = this.places.get(id);
      return svg("text", { class: "right", x: x * UNIT, y: y * UNIT + 50 + this.fontSize / 2 }, slot);
    };
    const viewBox = [across.start, down.start, across.size, down.size].join(" ");
    this.node = svg("svg", { viewBox, role: "img", "aria-label": "The scene" },
      scene.cells.map(([, ...at]) => square("cell", at, 97)),
      this.glows,
      scene.objects.map(drawObject),
      ring("selected", scene.selected, 86),
      [...roles.keys()].flatMap((value) => ring("meant", value, 96)),
      svg("g", { "font-size": Math.min(this.fontSize, 17) }, named.map(name)),
      svg("g", { "font-size": this.fontSize }, meant.length > 1 ? meant.map(role) : []),
      this.shares);
  }

  show(step) {
    const [glows, shares, written] = [[], [], new Map()];
    this.slots.forEach((slot, number) => {
      for (const [value, p] of slot.steps[step][1].filter(([value]) => this.places.has(value))) {
        const at = this.places.get(value);
        glows.push(square("glow", at, 96, { ...inColor(number), opacity: 0.04 + 0.4 * p }));
        if (p < 0.05) continue;
        // A cell's share goes under that of the piece in it, and so does a second slot's.
        const spot = String(at.slice(0, 2));
        const line = written.get(spot) ?? 0;
        written.set(spot, line + 1);
        const [right, down] = isStorey(at) ? [27 + this.fontSize * 1.3, 0] : [0, -40];
        const place = { x: at[0] * UNIT + right, y: at[1] * UNIT + down + line * this.fontSize * 1.5 };
        shares.push(svg("text", { class: "share", ...inColor(number), ...place }, percent(p)));
      }
    });
    this.glows.replaceChildren(...glows);
    this.shares.replaceChildren(...shares);
  }
}
