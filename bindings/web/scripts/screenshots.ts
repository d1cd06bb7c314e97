/** Writes a picture of each tab into screenshots/, at a phone's and a laptop's width, in light and dark. */

import { launch, serve, settled } from "./site";

const SCREENS = {
  phone: { viewport: { width: 390, height: 780 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true },
  laptop: { viewport: { width: 1366, height: 800 } },
};

const [site, browser] = await Promise.all([serve(), launch()]);
for (const [screen, device] of Object.entries(SCREENS)) {
  // With less motion an animation waits at its end, so the pictures are the same each time.
  const page = await browser.newPage({ ...device, reducedMotion: "reduce" });
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme });
    await page.goto(`${site.url}?${colorScheme}`);
    for (const tab of ["print", "animate", "level"]) {
      await page.locator(`#tab-${tab}`).click();
      await settled(page);
      await page.screenshot({ path: `screenshots/${tab}-${screen}-${colorScheme}.png`, timeout: 120_000 });
    }
  }
}
await Promise.all([browser.close(), site.close()]);
