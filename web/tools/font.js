// Makes a font file of the PC's glyphs, for the buttons and the status line of a phone.

import opentype from "opentype.js";

const DOT = 128;
/** Dots are narrower than they are tall, as in a PC's text mode, so that a phone's line holds more. */
const DOT_WIDTH = 96;
/** The rows of a glyph that stand above the baseline. */
const ASCENT = 12;
/** Latin letters with their accents, and punctuation. */
const RANGES = [
  [0x20, 0x24f],
  [0x1e00, 0x1eff],
  [0x2010, 0x2026],
];

/**
 * A box for each run of dots. The lowest bit of a row is its leftmost dot.
 * @param {Uint8Array} rows
 */
function outlineOf(rows) {
  const outline = new opentype.Path();
  rows.forEach((dots, row) => {
    const [top, bottom] = [ASCENT - row, ASCENT - row - 1].map((y) => y * DOT);
    for (const run of [...dots.toString(2)].reverse().join("").matchAll(/1+/g)) {
      const [left, right] = [run.index, run.index + run[0].length].map((x) => x * DOT_WIDTH);
      outline.moveTo(left, bottom);
      outline.lineTo(right, bottom);
      outline.lineTo(right, top);
      outline.lineTo(left, top);
      outline.close();
    }
  });
  return outline;
}

/** @param {(character: string) => Uint8Array | undefined} rowsOf */
export function fontOf(rowsOf) {
  const glyphs = [
    new opentype.Glyph({ name: ".notdef", advanceWidth: 8 * DOT_WIDTH, path: new opentype.Path() }),
  ];
  for (const [first, last] of RANGES) {
    for (let unicode = first; unicode <= last; unicode++) {
      const rows = rowsOf(String.fromCodePoint(unicode));
      if (rows)
        glyphs.push(
          new opentype.Glyph({
            name: `u${unicode}`,
            unicode,
            advanceWidth: 8 * DOT_WIDTH,
            path: outlineOf(rows),
          }),
        );
    }
  }
  const metrics = { unitsPerEm: 8 * DOT, ascender: 9 * DOT, descender: -2 * DOT };
  return new Uint8Array(
    new opentype.Font({
      familyName: "PC",
      styleName: "Regular",
      ...metrics,
      glyphs,
    }).toArrayBuffer(),
  );
}
