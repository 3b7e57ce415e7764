// The site's figures. OTHER_SITE names the folder of another build, to be measured in turns with
// this one. An argument picks the measures whose names hold it.

import path from "node:path";

import { Site } from "./player.js";
import { coach } from "./bench/coach.js";
import { lists } from "./bench/lists.js";
import { loading } from "./bench/loading.js";
import { photographs } from "./bench/photographs.js";

const RUNS = Number(process.env.RUNS ?? 5);
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const folders = [
  undefined,
  ...(process.env.OTHER_SITE ? [path.resolve(process.env.OTHER_SITE)] : []),
];
const sites = await Promise.all(folders.map((folder) => Site.start(folder)));

/**
 * A measure has a `name`, a `device`, and a function `take` that plays as a new visitor and returns
 * its figures by name.
 */
for (const { name, device, take } of [...loading, ...coach, ...lists, ...photographs]) {
  if (!name.includes(process.argv[2] ?? "")) continue;
  const runs = sites.map(() => []);
  for (let run = 1; run <= RUNS; run++) {
    for (const [place, site] of sites.entries())
      await site.visit(device, async (open) => runs[place].push(await take(open, run)));
  }
  console.log(name);
  for (const figure of Object.keys(runs[0][0])) {
    const [own, other] = runs.map((rows) => median(rows.map((row) => row[figure])));
    const beside =
      other === undefined
        ? ""
        : `; the other site ${other.toFixed()}, ratio ${(own / other).toFixed(2)}`;
    console.log(`  ${figure}: ${own.toFixed()}${beside}`);
  }
}
for (const site of sites) await site.stop();
