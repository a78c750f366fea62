// Correcting what an utterance meant, and saving the corrections as gold or as a domain's examples.

// Corrections by utterance id. The browser keeps them, so a reload loses none.
class Corrections {
  constructor(key) {
    this.key = `pento-nlu ${key}`;
    this.load();
  }

  load() {
    try {
      this.gold = new Map(JSON.parse(localStorage.getItem(this.key)));
    } catch {
      this.gold ??= new Map();
    }
  }

  set(id, commands) {
    if (!this.isVolatile) this.load(); // another tab may have added some
    if (commands) this.gold.set(id, commands);
    else this.gold.delete(id);
    try {
      localStorage.setItem(this.key, JSON.stringify([...this.gold]));
    } catch {
      this.isVolatile = true;
      window.onbeforeunload = (event) => event.preventDefault();
    }
  }

  // The gold that stands is written too, so that the file can replace an earlier one.
  asGold(utterances) {
    return utterances.flatMap(({ id, words, began, gold, is_frame }, place) => {
      const meant = this.gold.get(id) ?? (gold && is_frame ? gold[0] : gold);
      const number = began === null ? {} : { utterance: place + 1 };
      return meant ? [JSON.stringify({ ...number, id, text: words.join(" "), gold: meant })] : [];
    });
  }

  // JSON is YAML too, and it quotes whatever was said.
  asExamples(utterances, scenes) {
    const corrected = utterances.filter(({ id, words }) => this.gold.has(id) && words.length);
    return ["examples:", ...corrected.map(({ id, words, scene }) => {
      const [command = {}, ...others] = this.gold.get(id);
      const sentence = JSON.stringify(words.join(" "));
      if (others.length) return `  # Left out, since an example holds one command: ${sentence}`;
      const word = (value) => objectIn(scenes[scene], value)?.noun || value;
      const slots = Object.entries(command).filter(([, value]) => value !== "none");
      return `  - ${sentence}: ${JSON.stringify(Object.fromEntries(slots.map(([slot, value]) => [slot, word(value)])))}`;
    })];
  }
}

function download(name, lines) {
  const href = URL.createObjectURL(new Blob(lines.map((line) => `${line}\n`)));
  html("a", { href, download: name }).click();
}

// "2.5" is a number, "type: mug, count: 2" a description, and anything else text.
function typedValue(text) {
  if (/^-?\d+(\.\d+)?$/.test(text)) return Number(text);
  const pairs = text.split(",").map((part) => part.match(/^\s*(\w+)\s*:\s*(\S.*?)\s*$/));
  return pairs.every(Boolean) ? Object.fromEntries(pairs.map(([, key, value]) => [key, typedValue(value)])) : text;
}

class LabelEditor {
  constructor(corrections, onChange) {
    Object.assign(this, { corrections, onChange, node: byId("label") });
  }

  // Without gold it begins with what the robot did, or with its best guess, to be confirmed.
  open(utterance, scene, slots) {
    Object.assign(this, { utterance, scene, slots });
    const guess = Object.fromEntries(utterance.slots.filter(({ best }) => best).map(({ name, best }) => [name, best]));
    const proposal = utterance.commands?.length ? utterance.commands : [guess];
    const corrected = this.corrections.gold.get(utterance.id);
    this.commands = structuredClone(corrected ?? utterance.gold ?? proposal);
    this.draw();
  }

  draw() {
    const { commands, utterance } = this;
    const isCorrected = this.corrections.gold.has(utterance.id);
    const change = (edited) => () => {
      this.commands = structuredClone(edited());
      this.store();
      this.draw();
    };
    const drawCommand = (command, place) => {
      const names = new Set([...Object.keys(this.slots), ...Object.keys(command)]);
      return html("div", { class: "command" },
        [...names].map((slot) => this.drawField(command, slot)),
        button("×", change(() => commands.filter((_, n) => n !== place)), { "aria-label": "Remove this command" }));
    };
    this.undo = button("Undo my correction", () => {
      this.corrections.set(utterance.id, null);
      this.onChange();
      this.open(utterance, this.scene, this.slots);
    });
    this.node.replaceChildren(
      ...(commands.length ? commands.map(drawCommand) : [html("p", {}, "Nothing was to be done.")]),
      html("div", { class: "buttons" },
        isCorrected ? [] : button("Confirm as shown", change(() => commands)),
        utterance.commands?.length ? button("What it did", change(() => utterance.commands)) : [],
        button("Nothing", change(() => [])),
        button("Add a command", () => {
          commands.push({});
          this.draw();
        }),
        this.undo));
    this.showState();
  }

  drawField(command, slot) {
    const { names = [], refers = false, is_open = true } = this.slots[slot] ?? {};
    const value = command[slot] ?? "";
    const known = [...(refers ? this.scene.objects.map(({ id }) => id) : []), ...names];
    const named = (each) => [each, nameIn(this.scene, each)];
    let field;
    if (is_open) {
      const list = `values-${this.commands.indexOf(command)}-${Object.keys(this.slots).indexOf(slot)}`;
      const text = typeof value === "object" ? describe(value) : value;
      field = html("input", { value: text, list, placeholder: "not judged", title: "A name, a number, or type: mug, color: red" });
      field.choices = html("datalist", { id: list }, options(known.map(named)));
    } else {
      const values = new Set([...known, ...(value === "" ? [] : [String(value)])]);
      field = html("select", {}, options([["", "not judged"], ...[...values].map(named)]));
      field.value = value;
    }
    field.name = slot;
    field.addEventListener("input", () => {
      const text = field.value.trim();
      if (text) command[slot] = known.includes(text) ? text : typedValue(text);
      else delete command[slot];
      this.store();
      this.showState();
    });
    return html("label", {}, html("small", {}, slot), field, field.choices ?? []);
  }

  // A command of which nothing is filled in yet says nothing, not even that nothing was meant.
  store() {
    const filled = this.commands.filter((command) => Object.keys(command).length);
    const isBlank = this.commands.length && !filled.length;
    this.corrections.set(this.utterance.id, isBlank ? null : structuredClone(filled));
    this.onChange();
  }

  showState() {
    const isCorrected = this.corrections.gold.has(this.utterance.id);
    this.undo.hidden = !isCorrected;
    byId("label-state").textContent = isCorrected ? "✎ corrected" : this.utterance.gold ? "" : "no gold yet";
  }
}
