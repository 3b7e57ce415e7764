// Takes the README's pictures of a phone, one for each game.

import path from "node:path";

import { PROJECT, Site, UPRIGHT } from "./player.js";

const GAMES = {
  colors: [
    "#game=colors&secret=DVGX",
    [..."Red Red Blue Blue Red Green Green Yellow Red Yellow".split(" ")],
  ],
  slide: ["#game=slide&board=4,1,3,7,2,5,0,8,6", ["Play"]],
};

const site = await Site.start();
for (const [game, [link, buttons]] of Object.entries(GAMES)) {
  await site.visit(UPRIGHT, async (open) => {
    const player = await (await open(link)).ready();
    await player.tap(...buttons);
    await player.page.waitForTimeout(500);
    await player.page.screenshot({ path: path.join(PROJECT, `docs/screens/phone-${game}.png`) });
  });
}
await site.stop();
