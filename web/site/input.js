// Carries the keyboard, the text field and the window's focus to the game.

import { byId } from "./dom.js";

/**
 * @param {import("./types.js").Send} send
 * @param {(key: string, code: string, ctrl: boolean, alt: boolean) => boolean} isGameKey
 * @param {import("./buttons.js").Buttons} buttons
 * @param {() => void} correctField Makes the field show what the game has kept of its text.
 */
export function listen(send, isGameKey, buttons, correctField) {
  addEventListener("keydown", (event) => {
    const { key, code, altKey: alt, shiftKey: shift, repeat } = event;
    // On a Mac, Command does what Ctrl does elsewhere.
    const ctrl = event.ctrlKey || event.metaKey;
    const isCopyingText = ctrl && getSelection()?.isCollapsed === false;
    if (event.isComposing || isCopyingText || byId("game").hidden) return;
    if (belongsToTarget(event, buttons.followed) || !isGameKey(key, code, ctrl, alt)) return;
    event.preventDefault();
    send({ key: { key, code, ctrl, alt, shift, repeat } });
  });
  addEventListener("blur", () => send({ focus: false }));
  addEventListener("focus", () => send({ focus: true }));
  document.addEventListener("visibilitychange", () => send({ focus: !document.hidden }));
  addEventListener("pagehide", () => send("interrupt"));
  document.addEventListener("fullscreenchange", () =>
    send({ full_screen: document.fullscreenElement !== null }),
  );
  // Safari zooms on a pinch whatever the style sheet says, and a board must stay as it is.
  addEventListener(
    "gesturestart",
    (event) => document.querySelector(".deck, .large #screen") && event.preventDefault(),
  );

  const field = /** @type {HTMLInputElement} */ (byId("field"));
  field.oninput = () => {
    send({ text: field.value });
    correctField();
  };
  field.addEventListener("compositionstart", () => (field.dataset.composing = "yes"));
  field.addEventListener("compositionend", () => delete field.dataset.composing);
}

/**
 * Whether the focused element should get this key instead of the game. A text field keeps its
 * editing keys. A button or link that the player has focused keeps Enter, Space and Tab.
 * @param {KeyboardEvent} event
 * @param {Element | null} followed
 */
function belongsToTarget({ target, key }, followed) {
  if (target instanceof HTMLInputElement) return !["Enter", "Escape"].includes(key);
  const isControl = target instanceof HTMLButtonElement || target instanceof HTMLAnchorElement;
  return isControl && target !== followed && ["Enter", " ", "Tab"].includes(key);
}
