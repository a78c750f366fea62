// One utterance: its words, what was published after each, the board and the distributions.

const WORD_MILLISECONDS = 650;
const MOST_BARS = 4;

// The style of a value in a slot: none if the gold says nothing of that slot.
const verdictOn = ({ right }, value) => (right ? (right.includes(value) ? "right" : "wrong") : "unjudged");

class Stepper {
  constructor() {
    this.slider = byId("slider");
    this.slider.addEventListener("input", () => this.go(Number(this.slider.value)));
    byId("play").addEventListener("click", () => (this.timer ? this.pause() : this.play()));
    byId("timeline").addEventListener("click", ({ target }) => {
      if (target.cellIndex > 0) this.go(target.cellIndex - 1);
    });
  }

  open(utterance, scene) {
    for (const { steps } of utterance.slots) steps.forEach((step, n) => (steps[n] = step || steps[n - 1]));
    Object.assign(this, { utterance, scene, board: new Board(scene, utterance.slots, utterance.gold ?? []) });
    byId("timeline").replaceChildren(this.drawTimeline());
    byId("scene").hidden = !scene.objects.length;
    byId("board").replaceChildren(this.board.node);
    byId("legend").textContent = [
      utterance.gold?.length ? "Green frame: meant." : "",
      scene.selected ? "Dashed: selected before." : "",
      "Point at an object for its properties.",
    ].join(" ");
    this.slider.max = utterance.words.length;
    this.go(utterance.words.length);
  }

  go(step) {
    this.pause();
    this.show(Math.max(0, Math.min(step, this.utterance.words.length)));
  }

  play() {
    const end = this.utterance.words.length;
    if (this.step === end) this.show(0);
    byId("play").textContent = "Pause";
    this.timer = setInterval(() => (this.step + 1 < end ? this.show(this.step + 1) : this.go(end)), WORD_MILLISECONDS);
  }

  pause() {
    clearInterval(this.timer);
    this.timer = null;
    byId("play").textContent = "Play";
  }

  show(step) {
    const { words, slots } = this.utterance;
    this.step = this.slider.value = step;
    byId("position").textContent = step < words.length ? `word ${step + 1} of ${words.length}` : "end of utterance";
    this.slider.setAttribute("aria-valuetext", words[step] ?? "end of utterance");
    const timeline = byId("timeline");
    for (const cell of timeline.querySelectorAll("th, td")) {
      cell.classList.toggle("now", cell.cellIndex === step + 1);
      cell.classList.toggle("later", cell.cellIndex > step + 1);
    }
    timeline.scrollLeft = timeline.querySelector(".now").offsetLeft - timeline.clientWidth / 2;
    this.board.show(step);
    byId("slots").replaceChildren(...slots.map((slot, number) => this.drawSlot(slot, number)));
  }

  drawTimeline() {
    const { words, slots } = this.utterance;
    const drawCell = (slot, step) => {
      const { steps } = slot;
      const [value] = steps[step];
      if (value === null) return html("td", { title: "unknown" }, "·");
      const unchanged = step > 0 && step < words.length && steps[step - 1][0] === value;
      const name = nameIn(this.scene, value);
      return html("td", { class: verdictOn(slot, value), title: name }, unchanged ? "" : name);
    };
    const drawLine = (slot, number) =>
      html("tr", {}, html("th", inColor(number), slot.name), slot.steps.map((_, step) => drawCell(slot, step)));
    return html("table", {},
      html("thead", {}, html("tr", {}, ["", ...words, "end"].map((word) => html("th", {}, word)))),
      html("tbody", {}, slots.map(drawLine)));
  }

  drawSlot(slot, number) {
    const { name, gold, steps } = slot;
    const [published, likely] = steps[this.step];
    const meant = ([value]) => verdictOn(slot, value) === "right";
    const bars = likely.slice(0, MOST_BARS);
    if (slot.right && !bars.some(meant)) bars.push(likely.find(meant) ?? [gold ?? "", 0]);
    const drawBar = ([value, p]) => {
      const label = nameIn(this.scene, value);
      return html("div", { class: meant([value]) ? "bar meant" : "bar" },
        html("i", { style: `width: ${percent(p, 1)}` }),
        html("span", {}, label, meant([value]) ? html("small", { class: "right" }, " meant") : ""),
        html("span", {}, p ? percent(p) : "<1%"));
    };
    const kind = verdictOn(slot, published);
    const verdict = published === null
      ? html("span", {}, html("small", {}, "unknown"))
      : html("span", { class: kind }, `${MARKS[kind] ?? ""} ${nameIn(this.scene, published)}`);
    return html("div", { style: `--slot: ${seriesColor(number)}` },
      html("h3", {}, html("span", inColor(number), name), verdict), bars.map(drawBar));
  }
}
