// The terminal, in a frame. Textual-serve's script starts it once, with one size of font, and
// offers no handle on it or on its socket. So the page makes a new frame when either must change.
"use strict";

const wanted = new URLSearchParams(location.search);
const tell = (name, detail) => frameElement?.dispatchEvent(new CustomEvent(name, { detail }));
const early = []; // what was typed before the socket opened
let socket;

window.WebSocket = class extends WebSocket {
  constructor(url) {
    super(`${url}&${wanted}`);
    socket = this;
    this.addEventListener("open", () => early.splice(0).forEach((message) => this.send(message)));
    this.addEventListener("close", (event) => tell("ended", event.reason || "lost"));
    this.addEventListener("message", ({ data }) => {
      const [kind, pad] = typeof data === "string" ? JSON.parse(data) : [];
      if (kind === "pad") tell("pad", pad);
    });
  }

  send(message) {
    if (this.readyState === this.OPEN) super.send(message);
    else early.push(message);
  }
};

window.sendKeys = (text) => socket?.send(JSON.stringify(["stdin", text]));

// How many cells fit, by xterm's sums: a cell is a whole number of the device's pixels.
function gridFor(font) {
  const pen = document.createElement("canvas").getContext("2d");
  pen.font = `${font}px "Roboto Mono", monospace`;
  const { width, fontBoundingBoxAscent: up, fontBoundingBoxDescent: down } = pen.measureText("W");
  const ratio = devicePixelRatio;
  return {
    columns: Math.floor((innerWidth * ratio) / Math.floor(width * ratio) - 0.1),
    rows: Math.floor((innerHeight * ratio) / Math.ceil((up + down || font * 1.35) * ratio) - 0.1),
  };
}

// The largest font for the game's wide layout, if that is easy to read, or else for 80×24.
function bestFont() {
  const step = 1 / (0.6 * devicePixelRatio); // it makes a cell one pixel wider
  const largest = (columns, rows, most) => {
    let font = Math.floor(most / step) * step + 0.05;
    const fits = (grid) => grid.columns >= columns && grid.rows >= rows;
    while (font > 6 && !fits(gridFor(font))) font -= step;
    return font;
  };
  const wide = largest(120, 36, 40);
  return wide >= 14 ? wide : largest(80, 24, 19);
}

// A swipe scrolls, as the wheel would where it began.
function scrollBySwipes(terminal) {
  let began, last;
  terminal.addEventListener("touchstart", ({ touches }) => (began = last = touches[0].clientY), true);
  terminal.addEventListener("touchmove", ({ touches, target }) => {
    const { clientX, clientY } = touches[0];
    if (touches.length > 1 || Math.abs(last - clientY) < 30) return;
    const wheel = { clientX, clientY: began, deltaY: Math.sign(last - clientY), deltaMode: 1 };
    target.dispatchEvent(new WheelEvent("wheel", { ...wheel, bubbles: true, cancelable: true }));
    last = clientY;
  }, true);
}

// Xterm would swallow the browser's own keys: reload, paste, zoom.
addEventListener("keydown", (event) => {
  const isCommand = (event.ctrlKey || event.metaKey) && !event.altKey;
  if (isCommand || /^F([2-9]|1\d)$/.test(event.key)) event.stopPropagation();
}, true);

// Xterm sizes its canvas by this where it can, and under an emulated phone it gives other pixels.
delete window.ResizeObserverEntry?.prototype.devicePixelContentBoxSize;

const startTerminal = window.onload;
window.onload = async () => {
  await document.fonts.load('16px "Roboto Mono"').catch(() => {});
  const terminal = document.querySelector(".textual-terminal");
  const font = bestFont();
  terminal.dataset.fontSize = font;
  terminal.dataset.sessionWebsocketUrl = new URL("ws", location).href.replace("http", "ws");
  startTerminal();
  const input = terminal.querySelector("textarea");
  input.inputMode = "none"; // a tap must not bring up a phone's keyboard
  window.takeKeys = () => input.focus();
  takeKeys();
  scrollBySwipes(terminal);
  let settling;
  addEventListener("resize", () => {
    clearTimeout(settling);
    settling = setTimeout(() => bestFont() !== font && tell("misfit"), 200);
  });
};
