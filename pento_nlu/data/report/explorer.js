// The list of utterances: choosing a model, searching, filtering and the keyboard.

const PAGE = 100; // rows are drawn as the list is scrolled, so a large corpus opens at once

const mistakes = (utterance) => utterance.slots.filter((slot) => slot.best !== slot.gold);
const folded = (text) => text.normalize("NFC").toLowerCase();

class Explorer {
  constructor({ runs, scenes }) {
    Object.assign(this, { runs, scenes, list: byId("list"), stepper: new Stepper() });
    const failing = new Set(runs.flatMap((run) => run.utterances.flatMap(mistakes)).map((slot) => slot.name));
    this.filters = [
      ["All", () => true],
      ["Errors", (utterance) => !utterance.right],
      ...[...failing].sort().map((name) => [`Wrong ${name}`, (u) => mistakes(u).some((slot) => slot.name === name)]),
      ["Right", (utterance) => utterance.right],
    ];
    byId("filter").append(...this.filters.map(([name]) => html("option", {}, name)));
    byId("run").append(...runs.map(({ name }) => html("option", {}, name)));
    byId("run").hidden = runs.length < 2;
    byId("run").addEventListener("input", () => this.refresh(this.matches[this.chosen]?.id));
    for (const id of ["search", "filter"]) byId(id).addEventListener("input", () => this.refresh());
    for (const id of ["list", "slider"]) byId(id).addEventListener("keydown", (event) => this.onKey(event));
    this.list.addEventListener("scroll", () => {
      const { scrollTop, scrollHeight, clientHeight, childElementCount } = this.list;
      if (scrollTop + 2 * clientHeight > scrollHeight) this.drawUpTo(childElementCount + PAGE);
    });
    this.refresh();
  }

  refresh(keptId) {
    const { utterances } = this.runs[byId("run").selectedIndex];
    const [, passes] = this.filters[byId("filter").selectedIndex];
    const query = folded(byId("search").value.trim());
    this.matches = utterances.filter((u) => passes(u) && folded(`${u.id} ${u.words.join(" ")}`).includes(query));
    const errors = this.matches.filter((utterance) => !utterance.right).length;
    byId("count").textContent = `${this.matches.length} of ${utterances.length} utterances, ${errors} wrong`;
    byId("stepper").hidden = !this.matches.length;
    this.list.replaceChildren();
    this.choose(Math.max(0, this.matches.findIndex((utterance) => utterance.id === keptId)));
  }

  drawUpTo(count) {
    for (let place = this.list.childElementCount; place < Math.min(count, this.matches.length); place++) {
      const utterance = this.matches[place];
      const name = (value) => nameIn(this.scenes[utterance.scene], value);
      const verdicts = utterance.right
        ? html("small", { class: "right" }, `✓ ${utterance.slots.map((slot) => name(slot.gold)).join(", ")}`)
        : mistakes(utterance).map((slot) =>
          html("small", { class: "wrong" }, `✗ ${slot.name}: ${name(slot.best)}, meant ${name(slot.gold)}`));
      const text = html("span", {}, utterance.words.join(" ") || "(no words)");
      const button = html("button", { type: "button", tabindex: -1 }, text, verdicts);
      button.addEventListener("click", () => this.choose(place));
      this.list.append(button);
    }
  }

  choose(place) {
    const utterance = this.matches[place];
    if (!utterance) return;
    this.chosen = place;
    this.drawUpTo(place + PAGE);
    const [before, button] = [this.list.querySelector("[aria-current]"), this.list.children[place]];
    before?.removeAttribute("aria-current");
    before?.setAttribute("tabindex", -1);
    fill(button, { "aria-current": true, tabindex: 0 }, []);
    if (this.list.contains(document.activeElement)) button.focus({ preventScroll: true });
    // Not scrollIntoView, which would also pull the page down to the list as it opens.
    const lowest = button.offsetTop + button.offsetHeight - this.list.clientHeight;
    this.list.scrollTop = Math.min(Math.max(this.list.scrollTop, lowest), button.offsetTop);
    this.stepper.open(utterance, this.scenes[utterance.scene]);
  }

  onKey(event) {
    const action = {
      ArrowUp: () => this.choose(this.chosen - 1),
      ArrowDown: () => this.choose(this.chosen + 1),
      ArrowLeft: () => this.stepper.go(this.stepper.step - 1),
      ArrowRight: () => this.stepper.go(this.stepper.step + 1),
    }[event.key];
    if (!action || event.altKey || event.metaKey) return;
    event.preventDefault();
    action();
  }
}

const data = JSON.parse(byId("data").textContent);
if (data.runs.length) new Explorer(data);
else for (const node of document.querySelectorAll("#utterances, nav .main")) node.remove();
