// What the robot did about an utterance and why, in words.

const MARKS = { right: "✓", wrong: "✗", asked: "?", refused: "!", failed: "!", ignored: "–" };

// With gold, how the utterance ended; without, what the robot did.
const statusOf = (utterance) => utterance.outcome ?? utterance.reaction ?? "not recorded";

// An object is called by its looks, since its id says nothing.
function nameIn(scene, value) {
  if (value === null || value === undefined || value === "") return "absent";
  if (typeof value === "number") return String(Number(value.toPrecision(6)));
  if (typeof value === "object") return `(${describe(value)})`;
  return objectIn(scene, value)?.label || value;
}

const objectIn = (scene, id) => (scene.index ??= new Map(scene.objects.map((thing) => [thing.id, thing]))).get(id);

const describe = (description) =>
  Object.entries(description).filter(([key]) => key !== "words").map((pair) => pair.join(": ")).join(", ");

function drawCommand(scene, command, mistakes = []) {
  const slots = [...new Set([...Object.keys(command), ...mistakes])];
  const drawValue = (slot) => {
    const name = (command[slot] ?? "none") === "none" ? `no ${slot}` : nameIn(scene, command[slot]);
    return [" ", html(mistakes.includes(slot) ? "mark" : "span", { title: slot }, name)];
  };
  return slots.filter((slot) => command[slot] !== "none" || mistakes.includes(slot)).flatMap(drawValue).slice(1);
}

function drawCommands(scene, commands, mistakes = []) {
  if (!commands.length) return ["nothing"];
  return commands.flatMap((command, n) => [", then ", ...drawCommand(scene, command, mistakes[n])]).slice(1);
}

function drawStatus(utterance) {
  const status = statusOf(utterance);
  return html("b", { class: "status", "data-status": status }, `${MARKS[status] ?? "·"} ${status}`);
}

function leadText({ lead, prepare_lead }) {
  if (prepare_lead) return `prepared ${prepare_lead.toFixed(2)} s early`;
  if (lead) return `understood ${lead.toFixed(2)} s early`;
  return prepare_lead === null && lead === null ? "" : "no lead";
}

// One line: the commands with their wrong values marked, then what the robot said or logged.
// `told` is the reaction that the reader has been told already.
function drawGist(scene, utterance, told) {
  const { commands, mistakes, reason, slots } = utterance;
  if (commands) {
    const done = commands.length ? drawCommands(scene, commands, mistakes) : [];
    const verb = utterance.reaction === told || done.length ? "" : `${utterance.reaction}: `;
    return [verb, ...done, done.length && reason ? "; " : "", reason];
  }
  const guesses = Object.fromEntries(slots.map(({ name, best }) => [name, best]));
  return drawCommand(scene, guesses, slots.filter((slot) => slot.is_wrong).map((slot) => slot.name));
}

function drawAccount(scene, utterance) {
  const { id, began, previous, gold, deeds, gold_faults, outcome, right_after_yes } = utterance;
  const facts = [
    id,
    began ? new Date(began * 1000).toLocaleString() : "",
    leadText(utterance),
    outcome === "asked" && right_after_yes ? "right once answered" : "",
  ];
  const line = (term, content, attributes = {}) => [html("dt", attributes, term), html("dd", attributes, content)];
  const drawDeed = ([at, reaction, command]) =>
    html("li", {},
      html("small", {}, `${at > 0 ? "+" : ""}${at.toFixed(2)} s`), ` ${reaction} `,
      command ? drawCommand(scene, command) : []);
  return [
    html("p", { id: "heading" }, drawStatus(utterance), " ", html("small", {}, facts.filter(Boolean).join(" · "))),
    html("p", { id: "sentence" }, utterance.words.join(" ") || "(no words)"),
    html("dl", {},
      previous ? line("after", drawCommand(scene, previous)) : [],
      line(utterance.commands ? "the robot" : "the frame", [
        utterance.commands?.length ? "carried out: " : "", ...drawGist(scene, utterance)]),
      gold ? line("gold", drawCommands(scene, gold)) : [],
      gold_faults.flatMap((fault) => line("gold at fault", fault, { class: "wrong" })),
      deeds.length ? line("when", html("ol", { id: "deeds" }, deeds.map(drawDeed))) : []),
  ];
}
