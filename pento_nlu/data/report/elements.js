"use strict";
// Everything on the page is built here. Strings become text nodes, never markup.

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  for (const child of children.flat()) node.append(child);
  return node;
}

const html = (tag, attributes, ...children) => fill(document.createElement(tag), attributes, children);
const svg = (tag, attributes, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
const byId = (id) => document.getElementById(id);
const percent = (share, digits = 0) => `${(share * 100).toFixed(digits)}%`;
const seriesColor = (number) => `var(--c${number % 6})`;
const inColor = (number) => ({ style: `color: ${seriesColor(number)}` });

function button(text, action, attributes = {}) {
  const node = html("button", { type: "button", ...attributes }, text);
  node.addEventListener("click", action);
  return node;
}

// Each choice is [value, text].
const options = (choices) => choices.map(([value, text]) => html("option", { value }, text));
