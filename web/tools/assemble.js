// Puts the site together from the page's files and the compiled game: assemble.js PARTS SITE

import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

import { fontOf } from "./font.js";
import { loadGame } from "./parts.js";

const [parts, site] = process.argv.slice(2);
const source = fileURLToPath(new URL("../site", import.meta.url));
const icons = fileURLToPath(new URL("../../assets/icon", import.meta.url));
const pictures = fileURLToPath(new URL("../../assets/pictures", import.meta.url));
const read = (/** @type {string[]} */ ...names) => fs.readFileSync(path.join(...names));

// The page's words and its font are the game's own, so the game is asked for them.
const { game } = await loadGame(parts, "selectcolors_bg.wasm");
/** @type {Record<string, Record<string, string>>} */
const words = JSON.parse(game.page_words());

/** wasm-bindgen's script knows nothing of the split, so the placeholders are added to its imports. */
function bindings() {
  const script = String(read(parts, "selectcolors.js"));
  const own = '"./selectcolors_bg.js": import0,';
  if (!script.includes(own)) throw new Error("wasm-bindgen now lists its imports in another way.");
  const imports = script.replace(own, `${own} placeholder: placeholders,`);
  return Buffer.from(`import { placeholders } from "./rest.js";\n${imports}`);
}

const wasm = read(parts, "first.wasm");
const scripts = fs.readdirSync(source).filter((name) => name.endsWith(".js"));
/** @type {Map<string, Uint8Array>} */
const files = new Map([
  ["first.wasm", wasm],
  ["rest.wasm", read(parts, "rest.wasm")],
  ["selectcolors.js", bindings()],
  ["coaches_bg.wasm", read(parts, "coaches_bg.wasm")],
  ["coaches.js", read(parts, "coaches.js")],
  ["pc.otf", fontOf(game.glyph)],
  ["icon.svg", read(icons, "selectcolors.svg")],
  ["icon-192.png", read(icons, "selectcolors-192.png")],
  ["icon-512.png", read(icons, "selectcolors-512.png")],
]);
for (const name of [...scripts, "workers/questions.js", "workers/pictures.js"])
  files.set(name, read(source, name));
/** @type {string[]} */
const pictureNames = game.picture_names();
const [firstPicture] = pictureNames;
for (const name of pictureNames) files.set(`pictures/${name}.png`, read(pictures, `${name}.png`));
const styles = [
  "page.css",
  "blocks.css",
  "menu.css",
  "screens.css",
  "results.css",
  "decks.css",
  "speed.css",
  "pegboard.css",
  "notes.css",
].map((name) => read(source, name));
files.set("page.css", Buffer.concat(styles));

/** Only a picture that the browser cannot read has these fetched. */
const decoderFiles = new Map([
  ["decode.js", read(source, "workers/decode.js")],
  ["decoders.js", read(parts, "decoders.js")],
  ["decoders_bg.wasm", read(parts, "decoders_bg.wasm")],
]);

/** @param {Uint8Array[]} contents */
const hashOf = (contents) =>
  createHash("sha256").update(Buffer.concat(contents)).digest("hex").slice(0, 12);

// The font's file holds the time when it was made, and all else in it comes from the game.
const hashed = [...files].filter(([name]) => name !== "pc.otf").map(([, bytes]) => bytes);
const decoders = `d-${hashOf([...decoderFiles.values()])}`;
const version = `v-${hashOf([read(source, "index.html"), Buffer.from(decoders), ...hashed])}`;

/** @param {string} name @param {string | Uint8Array} contents */
function write(name, contents) {
  fs.mkdirSync(path.dirname(path.join(site, name)), { recursive: true });
  fs.writeFileSync(path.join(site, name), contents);
}

fs.rmSync(site, { recursive: true, force: true });
for (const [name, bytes] of files) write(`${version}/${name}`, bytes);
for (const [name, bytes] of decoderFiles) write(`${decoders}/${name}`, bytes);
write("licenses.txt", read(parts, "licenses.txt"));

const preloads = [
  ...["first.wasm", `pictures/${firstPicture}.png`].map(
    (name) => `<link rel="preload" href="${version}/${name}" as="fetch" crossorigin />`,
  ),
  ...[...scripts.filter((name) => name !== "boot.js"), "selectcolors.js"].map(
    (name) => `<link rel="modulepreload" href="${version}/${name}" />`,
  ),
];
const page = String(read(source, "index.html"))
  .replaceAll("@PARTS@", version)
  .replace("<!--PRELOADS-->", preloads.join("\n    "))
  .replace(
    "@NO-SCRIPT@",
    Object.values(words)
      .map((own) => own["no-script"])
      .join(" "),
  )
  .replace('"@BUILD@"', JSON.stringify({ wasmBytes: wasm.length, decoders, firstPicture, words }));
write("index.html", page);

const icon = (/** @type {number} */ side) => ({
  src: `${version}/icon-${side}.png`,
  sizes: `${side}x${side}`,
  type: "image/png",
});
const manifest = {
  name: "Selectcolors",
  start_url: "./",
  display: "standalone",
  background_color: "#000000",
  theme_color: "#000000",
  icons: [192, 512].map(icon),
};
write("manifest.webmanifest", JSON.stringify(manifest));

const cached = [
  "./",
  "manifest.webmanifest",
  "licenses.txt",
  ...[...files.keys()].map((name) => `${version}/${name}`),
];
const build = JSON.stringify(JSON.stringify({ version, decoders, files: cached }));
write("offline.js", String(read(source, "workers/offline.js")).replace('"@BUILD@"', build));
