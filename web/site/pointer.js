// Carries the mouse and the fingers on the frame to the game, which has one pointer.

import { TAP_REACH } from "./buttons.js";
import { byId } from "./dom.js";

/** The travel on a touchpad that counts as one notch of a wheel. */
const PIXELS_PER_NOTCH = 80;

/**
 * @param {import("./types.js").Send} send
 * @param {() => string | undefined} place Tells which screen or dialog has the input.
 */
export function followPointer(send, place) {
  const screen = byId("screen");
  /**
   * The fingers that have neither tapped nor dragged yet. A finger presses only once that is known,
   * so a pinch plays nothing. A tap then also counts as the user gesture that sharing needs.
   * @type {Map<number, PointerEvent>}
   */
  const undecided = new Map();
  /** The finger that is dragging. @type {number | undefined} */
  let dragging;

  const moveTo = (/** @type {MouseEvent} */ { clientX, clientY }) => {
    const { left, top, width, height } = screen.getBoundingClientRect();
    // A screen that does not show the frame has no point under the finger.
    if (width === 0 || height === 0) return send("leave");
    const x = Math.floor(((clientX - left) * 640) / width);
    send({ move: [x, Math.floor(((clientY - top) * 480) / height)] });
  };
  const setButton = (/** @type {PointerEvent} */ event, /** @type {boolean} */ isDown) => {
    moveTo(event);
    send({ button: [Math.max(0, event.button), isDown] });
  };
  const letGo = () => {
    dragging = undefined;
    send("leave");
    send({ button: [0, false] });
  };

  // A touch that presses nothing still shows that the player is there, which stops a countdown.
  addEventListener("pointerdown", ({ target }) => target !== screen && send("touch"));
  screen.onpointerdown = (event) => {
    screen.setPointerCapture(event.pointerId);
    if (event.pointerType === "mouse") return setButton(event, true);
    if (dragging !== undefined) letGo();
    undecided.set(event.pointerId, event);
  };
  screen.onpointermove = (event) => {
    const down = undecided.get(event.pointerId);
    if (
      down &&
      Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) > TAP_REACH
    ) {
      const isAlone = undecided.size === 1;
      undecided.clear();
      if (!isAlone) return;
      dragging = event.pointerId;
      setButton(down, true);
    }
    if (event.pointerType === "mouse" || event.pointerId === dragging) moveTo(event);
  };
  screen.onpointerup = (event) => {
    if (event.pointerType === "mouse") return setButton(event, false);
    if (event.pointerId === dragging) {
      setButton(event, false);
      letGo();
    }
    if (!undecided.has(event.pointerId)) return;
    // Fingers that landed before this finger tap first.
    const before = place();
    for (const [finger, down] of undecided) {
      undecided.delete(finger);
      setButton(down, true);
      setButton(down, false);
      letGo();
      // The fingers that are left were meant for the screen that has just gone.
      if (place() !== before) undecided.clear();
      if (finger === event.pointerId) break;
    }
  };
  screen.onpointerleave = ({ pointerType }) => pointerType === "mouse" && send("leave");
  screen.onpointercancel = () => {
    undecided.clear();
    letGo();
  };
  // The field keeps the focus while the keys that are drawn under it are clicked.
  screen.onmousedown = (event) => byId("field").hidden || event.preventDefault();
  screen.oncontextmenu = (event) => event.preventDefault();

  let turned = 0;
  const turn = (/** @type {WheelEvent} */ { deltaY, deltaMode }) => {
    turned +=
      deltaMode === WheelEvent.DOM_DELTA_PIXEL ? deltaY / PIXELS_PER_NOTCH : Math.sign(deltaY);
    if (Math.abs(turned) >= 1) send({ wheel: Math.trunc(turned) });
    turned %= 1;
  };
  screen.addEventListener("wheel", turn, { passive: true });
}
