// What must be true of any screen on a small display. It runs in the page.

export function inspect() {
  const faults = [];
  const root =
    document.querySelector("[data-part=dialog]") ?? document.getElementById("screen-text");
  const nameOf = (button) => button.getAttribute("aria-label");
  const isInside = (inner, outer) =>
    inner.left >= outer.left - 1.5 &&
    inner.right <= outer.right + 1.5 &&
    inner.top >= outer.top - 3 &&
    inner.bottom <= outer.bottom + 3;
  const display = new DOMRect(0, 0, innerWidth, innerHeight);
  const scrolled = [...document.querySelectorAll("*")].map((box) => [box, box.scrollTop]);
  const scrollerOf = (inner) => {
    const outer = inner.parentElement;
    return !outer || getComputedStyle(outer).overflowY === "auto" ? outer : scrollerOf(outer);
  };
  const restore = () => scrolled.forEach(([box, top]) => (box.scrollTop = top));

  const buttons = [...root.querySelectorAll("button")];
  const isCell = (button) =>
    button.closest(".list, .week, .note-box, .lantern-row, .scrolls, .choice, .line");
  const places = {};
  for (const button of buttons) {
    const { x, y, width, height } = button.getBoundingClientRect();
    // The pegs of the row being filled go down the board with that row.
    if (button.closest(".deck") && !button.closest("#status, .line"))
      places[nameOf(button)] = [x, y, width, height].map(Math.round).join(" ");
  }
  for (const button of buttons) {
    if (scrollerOf(button)) button.scrollIntoView({ block: "center" });
    const box = button.getBoundingClientRect();
    const hit = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    if (!button.contains(hit) || !isInside(box, display))
      faults.push(`${nameOf(button)} cannot be reached`);
    // The cells of the notes, and of the rows over them, may be 32 pixels, and less on the narrowest phones.
    const isNote = button.closest(".note-box, .worksheet .line");
    const least = isNote ? (innerWidth >= 360 ? 31.9 : 22) : 43.9;
    if (Math.min(box.width, box.height) < least && !button.closest(".week"))
      faults.push(`${nameOf(button)} is too small`);
    restore();
  }
  const counted = buttons.filter((button) => !isCell(button) && !button.closest(".bar"));
  if (counted.length > 16) faults.push(`there are ${counted.length} controls`);
  const names = counted.filter((button) => !button.closest(".card")).map(nameOf);
  faults.push(
    ...names
      .filter((name, place) => names.indexOf(name) < place)
      .map((name) => `${name} is there twice`),
  );

  for (const span of root.querySelectorAll("span:not(.unseen), #status > .text")) {
    const range = document.createRange();
    range.selectNodeContents(span);
    const box = range.getBoundingClientRect();
    if (!span.textContent || getComputedStyle(span.closest("#status") ?? span).clipPath !== "none")
      continue;
    const scroller = scrollerOf(span);
    const room = scroller?.getBoundingClientRect() ?? display;
    const reach = scroller
      ? new DOMRect(room.x, room.y - scroller.scrollTop, room.width, scroller.scrollHeight)
      : room;
    const button = span.closest("button")?.getBoundingClientRect() ?? reach;
    if (!isInside(box, reach) || !isInside(box, button))
      faults.push(`"${span.textContent}" is cut`);
    for (const { 0: word, index } of (span.firstChild.data ?? "").matchAll(/\p{L}{2,}/gu)) {
      range.setStart(span.firstChild, index);
      range.setEnd(span.firstChild, index + word.length);
      if (range.getClientRects().length > 1 && !span.closest(".selectable"))
        faults.push(`"${word}" is broken`);
    }
    if (parseFloat(getComputedStyle(span).fontSize) < 12)
      faults.push(`"${span.textContent}" is too small`);
  }
  for (const figure of root.querySelectorAll("canvas:not(#screen)")) {
    const { left, right } = figure.getBoundingClientRect();
    if (left < 0 || right > innerWidth) faults.push("a figure is cut");
  }
  const board = root.querySelector(".puzzle .main")?.getBoundingClientRect();
  for (const text of board ? root.querySelectorAll(".readout .text, .session .text") : []) {
    const box = text.getBoundingClientRect();
    const isBesideOrUnder = box.left >= board.right - 1 || box.top >= board.bottom - 1;
    if (box.height > 0 && (!isBesideOrUnder || box.top < board.top - 1))
      faults.push(`"${text.textContent}" overlaps the board or the bar`);
  }
  const bar = root.querySelector(".bar");
  if (bar?.offsetHeight > bar?.querySelector("button").offsetHeight)
    faults.push("the bar's words do not fit");
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push("the page scrolls");
  // It must not speak of what a phone lacks.
  const words = /click|mouse|\bF\d\b|\bEsc\b|\bpress\b|\bEnter (goes|confirms)|chuột|phím/i.exec(
    root.innerText,
  );
  if (words) faults.push(`it says "${words[0]}"`);
  return { faults, places };
}
