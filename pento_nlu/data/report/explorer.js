// The list of utterances: choosing a model, searching, filtering, the address and the keyboard.

const PAGE = 100; // rows are drawn as the list is scrolled, so a large corpus opens at once
const CONTROLS = ["run", "search", "filter", "order"];

const wordsIn = (text) => text.normalize("NFC").toLowerCase().replaceAll("’", "'").match(/[\p{L}\p{N}]+(?:['.][\p{L}\p{N}]+)*/gu) ?? [];
const wrongSlots = (utterance) => utterance.slots.filter((slot) => slot.is_wrong).map((slot) => slot.name);

class Explorer {
  constructor({ runs, scenes }, corrections) {
    Object.assign(this, { runs, scenes, corrections, list: byId("list"), stepper: new Stepper() });
    this.editor = new LabelEditor(corrections, () => this.onCorrection());
    this.filters = this.makeFilters();
    byId("filter").append(...options([...this.filters.keys()].map((name) => [name, name])));
    byId("run").append(...options(runs.map(({ name }, number) => [number, name])));
    byId("run").hidden = runs.length < 2;
    const isRecording = runs[0].utterances.some(({ began }) => began !== null);
    this.defaults = { run: "0", search: "", filter: "all", order: isRecording ? "spoken" : "worst" };
    for (const id of CONTROLS) {
      byId(id).addEventListener("input", () => {
        this.refresh(id === "run" ? this.matches[this.chosen]?.id : undefined);
        this.remember(id === "search" ? id : undefined);
      });
    }
    byId("save-gold").addEventListener("click", () => download("gold.jsonl", corrections.asGold(runs[0].utterances)));
    byId("save-examples").addEventListener("click", () =>
      download("examples.yaml", corrections.asExamples(runs[0].utterances, scenes)));
    this.list.addEventListener("scroll", () => {
      const { scrollTop, scrollHeight, clientHeight, childElementCount } = this.list;
      if (scrollTop + 2 * clientHeight > scrollHeight) this.drawUpTo(childElementCount + PAGE);
    });
    document.addEventListener("keydown", (event) => this.onKey(event));
    window.addEventListener("popstate", () => this.follow());
    if (this.follow()) byId("utterances").scrollIntoView();
  }

  // Only those are offered that some utterance passes.
  makeFilters() {
    const all = this.runs.flatMap((run) => run.utterances);
    const distinct = (values) => [...new Set(values)].sort();
    const differs = (_, place) => distinct(this.runs.map((run) => statusOf(run.utterances[place]))).length > 1;
    const filters = [
      ["all", () => true],
      ["not right", ({ outcome }) => outcome && outcome !== "right"],
      ...distinct(all.map(statusOf)).map((status) => [status, (u) => statusOf(u) === status]),
      ...distinct(all.flatMap(wrongSlots)).map((slot) => [`frame: wrong ${slot}`, (u) => wrongSlots(u).includes(slot)]),
      ["command failed", ({ outcome, reaction }) => outcome && reaction === "failed"],
      ["without gold", ({ gold }) => !gold],
      ["gold at fault", ({ gold_faults }) => gold_faults.length],
      ...(this.runs.every((run) => run.utterances.length === this.runs[0].utterances.length) ? [["models differ", differs]] : []),
    ];
    const offered = filters.filter(([, passes]) => this.runs.some((run) => run.utterances.some(passes)));
    return new Map([...offered, ["corrected", ({ id }) => this.corrections.gold.has(id)]]);
  }

  // Show what the address says, and tell whether it says anything.
  follow() {
    const address = new URLSearchParams(location.hash.slice(1));
    for (const id of CONTROLS) {
      byId(id).value = address.get(id) ?? this.defaults[id];
      if (byId(id).selectedIndex < 0) byId(id).value = this.defaults[id];
    }
    this.gesture = undefined;
    this.refresh(address.get("id"));
    return [...CONTROLS, "id"].some((name) => address.has(name));
  }

  // A run of one `gesture`, such as typing or the arrow keys, is a single step for Back.
  remember(gesture) {
    const changed = CONTROLS.filter((id) => byId(id).value !== this.defaults[id]).map((id) => [id, byId(id).value]);
    const chosen = this.matches[this.chosen];
    const hash = `#${new URLSearchParams([...changed, ...(chosen ? [["id", chosen.id]] : [])])}`;
    if (hash !== location.hash) history[gesture && gesture === this.gesture ? "replaceState" : "pushState"](null, "", hash);
    this.gesture = gesture;
  }

  refresh(keptId) {
    this.run = this.runs[byId("run").value];
    const { utterances, worst_first } = this.run;
    const passes = this.filters.get(byId("filter").value);
    const query = byId("search").value.trim();
    const words = wordsIn(query);
    const hasWords = (u) => words.length && words.every((word) => (u.index ??= wordsIn(u.words.join(" "))).includes(word));
    const places = byId("order").value === "worst" ? worst_first : [...utterances.keys()];
    this.matches = places
      .filter((place) => passes(utterances[place], place))
      .map((place) => utterances[place])
      .filter((utterance) => !query || utterance.id === query || hasWords(utterance));
    const hint = query && !this.matches.length ? ". Search finds whole words and exact ids." : "";
    byId("count").textContent = `${this.matches.length} of ${utterances.length} utterances${hint}`;
    byId("details").hidden = !this.matches.length;
    this.list.replaceChildren();
    this.choose(Math.max(0, this.matches.findIndex((utterance) => utterance.id === keptId)));
    this.showCorrections();
  }

  drawUpTo(count) {
    for (let place = this.list.childElementCount; place < Math.min(count, this.matches.length); place++) {
      const select = () => {
        this.choose(place);
        this.remember();
      };
      this.list.append(button(this.drawEntry(this.matches[place]), select, { tabindex: -1 }));
    }
  }

  drawEntry(utterance) {
    const { id, words, began, scene, gold_faults } = utterance;
    const facts = [
      began ? new Date(began * 1000).toLocaleTimeString() : "",
      leadText(utterance),
      gold_faults.length ? "gold at fault" : "",
      this.corrections.gold.has(id) ? "✎ corrected" : "",
    ];
    return [
      html("span", { class: "words" }, words.join(" ") || "(no words)"),
      html("small", { class: "gist" }, drawStatus(utterance), " ", drawGist(this.scenes[scene], utterance, statusOf(utterance))),
      html("small", {}, facts.filter(Boolean).join(" · ")),
    ];
  }

  choose(place) {
    const utterance = this.matches[place];
    if (!utterance) return;
    this.chosen = place;
    this.drawUpTo(place + PAGE);
    const [before, entry] = [this.list.querySelector("[aria-current]"), this.list.children[place]];
    before?.removeAttribute("aria-current");
    before?.setAttribute("tabindex", -1);
    fill(entry, { "aria-current": true, tabindex: 0 }, []);
    if (this.list.contains(document.activeElement)) entry.focus({ preventScroll: true });
    // Not scrollIntoView, which would also pull the page down to the list as it opens.
    const lowest = entry.offsetTop + entry.offsetHeight - this.list.clientHeight;
    this.list.scrollTop = Math.min(Math.max(this.list.scrollTop, lowest), entry.offsetTop);
    const scene = this.scenes[utterance.scene];
    byId("account").replaceChildren(...drawAccount(scene, utterance));
    this.editor.open(utterance, scene, this.run.slots);
    this.stepper.open(utterance, scene);
  }

  onCorrection() {
    this.list.children[this.chosen].replaceChildren(...this.drawEntry(this.matches[this.chosen]));
    this.showCorrections();
  }

  showCorrections() {
    const count = this.corrections.gold.size;
    byId("saving").hidden = !count;
    byId("corrected").textContent = `✎ ${count} corrected`;
  }

  // The keys work wherever the focus is, unless a field needs them or the list is out of sight.
  onKey(event) {
    const across = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const down = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    const isTaken = event.target.matches(across ? "select, input:not(#slider)" : "select, #label input");
    const { top, bottom } = byId("utterances").getBoundingClientRect();
    if (!(across || down) || isTaken || top > innerHeight || bottom < 0 || !this.matches.length) return;
    if (event.altKey || event.metaKey || event.ctrlKey || event.shiftKey) return;
    event.preventDefault();
    if (across) return this.stepper.go(this.stepper.step + across);
    this.choose(this.chosen + down);
    this.remember("keys");
  }
}

const data = JSON.parse(byId("data").textContent);
if (data.runs.length) new Explorer(data, new Corrections(byId("data").dataset.key));
else for (const node of document.querySelectorAll("#utterances, nav .main")) node.remove();
