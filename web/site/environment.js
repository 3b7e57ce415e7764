// What the display and the system are like. `Environment` in `src/app/client/event.rs` must match.

export const touch = matchMedia("(pointer: coarse)");
/** Matches a window that is too small to show every pixel of the 640x480 frame. */
const narrow = matchMedia("(max-width: 639.9px), (max-height: 479.9px)");
export const installed = matchMedia("(display-mode: standalone)");
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** @returns {import("./types.js").Environment} */
export const environment = () => ({
  is_touch: touch.matches,
  is_compact: touch.matches || narrow.matches,
  prefers_stillness: stillness.matches,
  has_full_screen: document.fullscreenEnabled === true,
  is_installed: installed.matches,
});

/** @param {import("./types.js").Send} send */
export function followEnvironment(send) {
  for (const query of [touch, narrow, stillness])
    query.onchange = () => send({ environment: environment() });
}
