// The page round the terminal: its notices, a phone's buttons, and coming back after a break.
"use strict";

const ARROWS = {
  "↖": "\x1b[H", "↑": "\x1b[A", "↗": "\x1b[5~",
  "←": "\x1b[D", Enter: "\r", "→": "\x1b[C",
  "↙": "\x1b[F", "↓": "\x1b[B", "↘": "\x1b[6~",
};
const AS_TEXT = "\ufe0e"; // or a phone draws the slanted arrows as emoji
const CLEAR_LINE = "\x1b[F\x15";
const RETRY = 2000; // ms

const byTaps = matchMedia("(pointer: coarse)").matches;
const upright = matchMedia("(pointer: coarse) and (orientation: portrait) and (max-width: 600px)");
const find = (selector) => document.querySelector(selector);
let frame, retry;
let notice = find("section:not([hidden])").id;

function show(id) {
  notice = id;
  for (const section of document.querySelectorAll("section")) section.hidden = section.id !== id;
  if (!byTaps) find("section:not([hidden]) button")?.focus();
}

function disconnect(id) {
  clearTimeout(retry);
  frame?.remove();
  frame = undefined;
  show(id);
  if (id === "lost") retry = setTimeout(lookForServer, RETRY);
}

async function lookForServer() {
  const answer = document.hidden ? null : await fetch("page.js", { method: "HEAD" }).catch(() => null);
  if (notice !== "lost") return;
  if (answer?.ok) connect();
  else disconnect(answer?.status === 404 ? "link" : "lost");
}

// The lesson leaves the address once it is open, so that a reload does not begin it again.
const forgetLesson = () => history.replaceState(null, "", location.pathname);

function connect() {
  if (upright.matches) return disconnect("turn");
  disconnect("loading");
  const wanted = new URLSearchParams(byTaps ? "taps" : "");
  wanted.set("lesson", new URLSearchParams(location.search).get("lesson") ?? "");
  const made = (frame = document.createElement("iframe"));
  made.src = `screen.html?${wanted}`;
  made.title = document.title;
  made.addEventListener("ended", ({ detail }) => made === frame && disconnect(detail));
  made.addEventListener("misfit", connect);
  made.addEventListener("pad", ({ detail }) => {
    forgetLesson();
    show("");
    showButtons(detail.buttons);
    followLanguage(detail.language);
  });
  // A frame that did not get its scripts has no socket to say so.
  made.addEventListener("load", () => made.contentDocument?.scripts.length || disconnect("lost"));
  find("main").append(made);
}

// The guest has changed the language in the game's menu, and the server knows it by now.
async function followLanguage(language) {
  if (language === document.documentElement.lang) return;
  document.documentElement.lang = language;
  const html = await fetch("./").then((answer) => answer.text(), () => "");
  const texts = "title, #whole, section > *";
  const said = new DOMParser().parseFromString(html, "text/html").querySelectorAll(texts);
  const shown = document.querySelectorAll(texts);
  if (said.length !== shown.length) return;
  shown.forEach((one, index) => {
    one.textContent = said[index].textContent;
    Object.assign(one.dataset, said[index].dataset);
  });
}

function addButton(parent, label, onTap) {
  const button = parent.appendChild(document.createElement("button"));
  button.textContent = label;
  button.addEventListener("click", onTap);
}

const send = (keys) => frame?.contentWindow.sendKeys?.(keys);

function showButtons(buttons) {
  find("#keys").replaceChildren(find("#whole"));
  for (const { label, keys, question } of buttons) {
    addButton(find("#keys"), label, () => {
      if (!question) return send(keys);
      const text = prompt(question);
      if (text !== null) send(`${CLEAR_LINE}\x1b[200~${text.slice(0, 300)}\x1b[201~${keys}`);
    });
  }
}

for (const [label, keys] of Object.entries(ARROWS)) {
  addButton(find("#arrows"), label + AS_TEXT, () => send(keys));
}
find("#pad").hidden = !byTaps;
find("#whole").hidden = !document.fullscreenEnabled;
find("#whole").addEventListener("click", () =>
  document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen(),
);

for (const button of document.querySelectorAll("section button")) {
  button.addEventListener("click", async () => {
    if (button.dataset.confirm) {
      if (!confirm(button.dataset.confirm)) return;
      await fetch("delete", { method: "POST" });
    }
    if (notice === "lesson") forgetLesson();
    if (notice === "cookies") location.reload();
    else connect();
  });
}

// A page that was sent away waits for its button, or two of them would take turns at one game.
const isPlaying = () => ["", "loading", "turn", "lost"].includes(notice);
upright.addEventListener("change", () => isPlaying() && connect());
// A phone that has slept may hold a dead socket, and not find out for minutes.
document.addEventListener("visibilitychange", () => {
  if (!document.hidden && (byTaps ? isPlaying() : notice === "lost")) connect();
});
addEventListener("pageshow", (event) => event.persisted && isPlaying() && connect());
for (const name of ["focus", "click"]) addEventListener(name, () => frame?.contentWindow.takeKeys?.());
if (isPlaying()) connect();
