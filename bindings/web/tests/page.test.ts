// Drives the built page in Chromium, and compares its downloads with those of the `mazeink` on PATH.
// Every wait is for a state of the page, and none for a length of time.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import type { BrowserContextOptions, Locator, Page } from "playwright-core";
import { launch, serve, settled } from "../scripts/site";
import { optionsOf } from "../src/options";

const [site, browser] = await Promise.all([serve(), launch()]);
const scratch = mkdtempSync(join(tmpdir(), "mazeink-web-"));
after(async () => {
  await Promise.all([browser.close(), site.close()]);
  rmSync(scratch, { recursive: true });
});

const PHONE = { viewport: { width: 360, height: 700 }, isMobile: true, hasTouch: true };
const SMALL_BOOK = "#print?count=1&level=2&seed=3";

/** Runs a test in a new page, which must throw nothing and ask no other site for anything. */
function inPage(
  name: string,
  link: string,
  body: (page: Page) => Promise<void>,
  device?: BrowserContextOptions,
) {
  test(name, async () => {
    const context = await browser.newContext({
      viewport: { width: 1280, height: 800 },
      locale: "en-GB",
      reducedMotion: "reduce",
      permissions: ["clipboard-read", "clipboard-write"],
      ...device,
    });
    context.setDefaultTimeout(120_000);
    const faults: string[] = [];
    context.on("weberror", (error) => faults.push(String(error.error())));
    context.on("request", (request) => {
      if (!request.url().includes(site.url) && !request.url().startsWith("data:")) faults.push(request.url());
    });
    context.on("response", (response) => response.status() >= 400 && faults.push(response.url()));
    try {
      const page = await context.newPage();
      await page.goto(site.url + link);
      await settled(page);
      await body(page);
      assert.deepEqual(faults, []);
    } finally {
      await context.close();
    }
  });
}

const field = (page: Page, key: string) => page.locator(`.first [data-key="${key}"]`).last();
const folded = (page: Page, key: string) => page.locator(`.more [data-key="${key}"]`);
const stateOf = (page: Page) => page.locator("#stage").getAttribute("data-state");
const pictureOf = (page: Page) => page.locator("#picture img").first().getAttribute("src");

async function command(page: Page) {
  await settled(page);
  assert.equal(await stateOf(page), "ready", (await page.locator(".message").allTextContents()).join());
  return page.locator("#command").innerText();
}

async function download(page: Page, button: string, folder = mkdtempSync(join(scratch, "page-"))) {
  const started = page.waitForEvent("download");
  await page.getByRole("button", { name: button }).click();
  const file = await started;
  const path = join(folder, file.suggestedFilename());
  await file.saveAs(path);
  return path;
}

/** Runs the command that the page shows, beside the file that it offers with it. Returns the folder. */
async function runCommand(page: Page, input?: string) {
  const folder = mkdtempSync(join(scratch, "shell-"));
  const line = await command(page);
  if (input) await download(page, `Save ${input}`, folder);
  execFileSync("sh", ["-c", `${line} --quiet`], { cwd: folder });
  return folder;
}

async function assertSamePdf(page: Page) {
  const downloaded = readFileSync(await download(page, "Download PDF"));
  const written = readFileSync(join(await runCommand(page), "maze.pdf"));
  assert.ok(downloaded.equals(written), "the PDF is not that of the command line");
}

/** In the module a few edge pixels are a shade off, which in a GIF can pick the next colour of the palette. */
function assertSamePixels(a: string, b: string) {
  execFileSync("mazeink", ["diff", `--tolerance=${a.endsWith(".gif") ? 48 : 8}`, a, b], { encoding: "utf8" });
}

async function copiedLink(page: Page) {
  await page.getByRole("button", { name: "Copy link" }).click();
  await page.getByText("Link copied").waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

async function follow(page: Page, link: string) {
  await page.goto("about:blank");
  await page.goto(link);
  await settled(page);
}

async function assertInSight(page: Page, target: Locator) {
  const box = await target.boundingBox();
  assert.ok(box, `${target} is hidden`);
  const isOnTop = await target.evaluate(
    (element, [x, y]) => element.contains(document.elementFromPoint(x ?? 0, y ?? 0)),
    [box.x + box.width / 2, box.y + box.height / 2],
  );
  assert.ok(isOnTop, `${target} is covered or out of sight in ${page.url()}`);
}

/** Replaces what the module calls in the middle of a job, to make that job trap or never end. */
async function onProgress(page: Page, statement: string) {
  await page.workers()[0]?.evaluate(`globalThis.reportProgress = () => { ${statement} }; 0`);
}

inPage(
  "a phone opens on a maze and its answer, one tap from the PDF",
  "",
  async (page) => {
    assert.equal(await page.locator("#picture img").count(), 2);
    await assertInSight(page, page.getByAltText("Page 1"));
    await assertInSight(page, page.getByRole("button", { name: "Download PDF" }));
    await assertSamePdf(page);
    for (const name of ["Animate", "Level", "Print"]) {
      await page.getByRole("tab", { name }).tap();
      await command(page);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
    }
  },
  PHONE,
);

inPage(
  "the Print controls make the book of the command line, and a link makes it again",
  "",
  async (page) => {
    await page.getByRole("radio", { name: "Star" }).check();
    await page.getByRole("radio", { name: "Hex" }).check();
    await page.getByRole("radio", { name: "Bee" }).check();
    await field(page, "level").getByRole("slider").fill("5");
    await field(page, "title").getByRole("textbox").fill("Zoë's <b>mazes</b> & $HOME");
    await field(page, "word").getByRole("textbox").fill("HONEY");
    await field(page, "paper").getByRole("combobox").selectOption("letter");
    await page.getByRole("button", { name: "One more" }).click({ clickCount: 2 });
    const line = await command(page);
    for (const flag of [
      "shape star",
      "tiling hex",
      "pair bee",
      "level 5",
      "word HONEY",
      "paper letter",
      "count 3",
    ]) {
      assert.ok(line.includes(`--${flag}`), `${line} lacks ${flag}`);
    }
    await assertSamePdf(page);
    await page.getByRole("button", { name: "Later pages" }).click();
    await page.getByAltText("Page 3").waitFor();

    await follow(page, await copiedLink(page));
    assert.equal(await command(page), line);
    await page.getByRole("button", { name: "New maze" }).click();
    assert.notEqual(await command(page), line);
  },
);

inPage("a drawn board is raced, scrubbed and downloaded", "#animate", async (page) => {
  await page.getByRole("button", { name: "Small" }).click();
  await page.getByRole("button", { name: "Clear" }).click();
  const cell = (row: number, column: number) => page.locator(".board span").nth(row * 11 + column);
  const drag = async (from: Locator, to: Locator) => {
    await from.hover();
    await page.mouse.down();
    await to.hover();
    await page.mouse.up();
  };
  await drag(cell(1, 4), cell(6, 4));
  await page.getByRole("radio", { name: "Mud" }).check();
  await drag(cell(0, 6), cell(0, 8));
  await drag(cell(5, 1), cell(3, 1));
  await page.getByRole("checkbox", { name: "Greedy" }).check();
  await field(page, "duration").getByRole("slider").fill("2");
  assert.match(await command(page), /--solver dijkstra,astar,greedy/);

  const folder = await runCommand(page, "board.txt");
  const board = [
    "......~~~..",
    "....#......",
    "....#......",
    ".S..#......",
    "....#......",
    "....#......",
    "....#.....G",
  ];
  assert.equal(readFileSync(join(folder, "board.txt"), "utf8"), `${board.join("\n")}\n`);
  assertSamePixels(await download(page, "Download GIF"), join(folder, "maze.gif"));
  execFileSync("sh", ["-c", `${(await command(page)).replace("maze.gif", "maze.svg")} --quiet`], {
    cwd: folder,
  });
  const svg = readFileSync(await download(page, "Download SVG"));
  assert.ok(svg.equals(readFileSync(join(folder, "maze.svg"))), "the SVG is not that of the command line");

  const frameAt = async (time: string) => {
    await page.getByRole("slider", { name: "Time" }).fill(time);
    return page.getByRole("img", { name: "The animation" }).screenshot();
  };
  assert.ok(!(await frameAt("100")).equals(await frameAt("900")), "the slider does not move the picture");

  const line = await command(page);
  await page.getByRole("radio", { name: "Generate a maze" }).check();
  assert.match(await command(page), /^(?!.*(board|costs)).*--size 8/);
  await page.getByRole("radio", { name: "Draw a board" }).check();
  assert.equal(await command(page), line);
  await follow(page, await copiedLink(page));
  assert.equal(await cell(3, 1).getAttribute("data-symbol"), "S");
});

inPage("tabs, choices and the board work by keyboard", SMALL_BOOK, async (page) => {
  await page.getByRole("radio", { name: "Square" }).press("ArrowRight");
  assert.match(await command(page), /--tiling hex/);
  await page.getByRole("tab", { name: "Print" }).press("ArrowRight");
  await page.locator(".board").focus();
  for (const key of ["ArrowRight", "Space"]) await page.keyboard.press(key);
  assert.match(readFileSync(await download(page, "Save board.txt"), "utf8"), /^\.#\./);
});

inPage("a level is drawn when it is picked, pasted or dropped", "#level", async (page) => {
  for (const name of ["Sokoban", "Pac-Man", "Frozen lake", "Plain", "Dungeon"]) {
    await page.getByRole("button", { name }).click();
    await command(page);
  }
  await page.getByRole("textbox", { name: "Your level" }).fill("#######\n#@.+.$#\n#.~#.>#\n#######\n");
  await page.getByRole("switch", { name: "Show the route" }).check();
  const folder = await runCommand(page, "level.txt");
  assert.match(await field(page, "input").innerText(), /roguelike/);
  assertSamePixels(await download(page, "Download PNG"), join(folder, "picture.png"));

  await page.getByRole("tab", { name: "Print" }).click();
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["\ufeffS.#\r\n..G\r\n"], "my cave.txt"));
    return transfer;
  });
  await page.dispatchEvent("#stage", "drop", { dataTransfer });
  await page.locator("#command", { hasText: "'my cave.txt'" }).waitFor();
  assert.equal(await stateOf(page), "ready");
});

inPage("a bad file gets its message beside the level, and the last picture stays", "#level", async (page) => {
  const picture = await pictureOf(page);
  const buffer = Buffer.from("\x89PNG\r\n\x1a\nbroken", "latin1");
  await field(page, "input")
    .locator("[type=file]")
    .setInputFiles({ name: "a.png", mimeType: "image/png", buffer });
  await field(page, "input").locator(".error").waitFor();
  assert.equal(await pictureOf(page), picture);

  const huge = { name: "huge.txt", mimeType: "text/plain", buffer: Buffer.alloc(33 << 20) };
  await field(page, "input").locator("[type=file]").setInputFiles(huge);
  await field(page, "input").getByText("32 MiB").waitFor();
});

inPage(
  "a bad setting gets its message beside its control, in the page's words",
  `${SMALL_BOOK}&wall-color=blurple`,
  async (page) => {
    await page.getByRole("button", { name: "See why" }).click();
    const message = folded(page, "wall-color").locator(".error");
    await assertInSight(page, message);
    assert.match(await message.innerText(), /^Wall color: .*blurple/);
    await folded(page, "wall-color").locator("[type=text]").fill("navy");
    assert.match(await command(page), /--wall-color navy/);
    assert.equal(await page.locator(".error").count(), 0);

    const picture = await pictureOf(page);
    await field(page, "count").getByRole("textbox").fill("many");
    await field(page, "count").locator(".error").waitFor();
    assert.equal(await pictureOf(page), picture);
  },
  PHONE,
);

inPage(
  "the schema's options have controls, and one replaces those that it excludes",
  SMALL_BOOK,
  async (page) => {
    const keys = await page.locator(".more .field").evaluateAll((all) => all.map((one) => one.dataset.key));
    const expected = optionsOf("book").filter(({ heading }) => heading !== "Reading levels");
    assert.deepEqual(keys.sort(), expected.map(({ key }) => key).sort());
    await page.getByRole("radio", { name: "Heart" }).check();
    await field(page, "level").getByRole("slider").fill("6");
    await page.getByText("More options").click();
    await page.locator("summary", { hasText: /^Shape$/ }).click();
    await folded(page, "mask-text").getByRole("textbox").fill("O");
    assert.match(await command(page), /^(?!.*heart).*--mask-text O/);
  },
);

inPage("text from a link stays text, and a link obeys the limits", SMALL_BOOK, async (page) => {
  const markup = '</text><img id="planted" src="x">';
  const query = new URLSearchParams({
    size: "3",
    title: markup,
    [markup]: "1",
    output: "a.sh",
    caption: "\x1b[0m",
  });
  await follow(page, `${site.url}#animate?${query}`);
  const line = await command(page);
  assert.ok(line.includes(markup) && !line.includes("a.sh") && !line.includes("caption"), line);
  assert.match(await page.locator("#notes").innerText(), /<img.*"output", "caption"/);
  assert.equal(await page.locator("#planted").count(), 0);

  await follow(page, `${site.url}#print?count=999999&level=1`);
  assert.match(await page.locator(".error").innerText(), /10,?000/);
  await follow(page, `${site.url}#print?title=${"a".repeat(70_000)}`);
  assert.match(await page.locator("#notes").innerText(), /link is longer/);
});

inPage("a picture that is too heavy as an SVG is shown in pixels", "#level", async (page) => {
  const rows = Array.from({ length: 900 }, (_, row) => (row % 2 ? ".#" : "#.").repeat(450));
  const buffer = Buffer.from(rows.join("\n"));
  await page.getByText("More options").click();
  await page.locator("summary", { hasText: "Picture size" }).click();
  await folded(page, "cell").getByRole("textbox").fill("1");
  await field(page, "input")
    .locator("[type=file]")
    .setInputFiles({ name: "big.txt", mimeType: "text/plain", buffer });
  await page.locator("#command", { hasText: "big.txt" }).waitFor();
  assert.equal(await stateOf(page), "ready");
  await copiedLink(page);
  assert.match(await page.locator("#toast").innerText(), /without big.txt/);
});

inPage("a job that never ends can be stopped, and a newer change cancels it", SMALL_BOOK, async (page) => {
  const endless = 'postMessage({ kind: "progress", share: 0.25 }); for (;;);';
  const title = field(page, "title").getByRole("textbox");
  await onProgress(page, endless);
  await title.fill("Stuck");
  await page.locator('#progress[value="0.25"]').waitFor();
  await title.fill("Free");
  assert.match(await command(page), /--title Free/);

  await follow(page, site.url + SMALL_BOOK);
  await onProgress(page, endless);
  await title.fill("Again");
  await page.getByRole("button", { name: "Stop" }).click();
  await page.getByRole("button", { name: "Draw it" }).click();
  assert.match(await command(page), /--title Again/);
});

inPage("the page recovers when the module traps", SMALL_BOOK, async (page) => {
  const picture = await pictureOf(page);
  await onProgress(page, 'throw new WebAssembly.RuntimeError("unreachable");');
  await field(page, "title").getByRole("textbox").fill("Kept");
  await field(page, "title").getByText("ran out of memory").waitFor();
  assert.equal(await pictureOf(page), picture);
  await page.getByRole("radio", { name: "Hex" }).check();
  assert.match(await command(page), /--tiling hex --title Kept/);
});

inPage("the page says when the module did not load, and tries again", SMALL_BOOK, async (page) => {
  await page.route("**/*.wasm", (route) => route.abort());
  await follow(page, site.url + SMALL_BOOK);
  await page.getByText("did not load").waitFor();
  await page.unroute("**/*.wasm");
  await page.getByRole("button", { name: "New maze" }).click();
  await command(page);
});

inPage("a reload keeps the settings of every tab", SMALL_BOOK, async (page) => {
  await field(page, "title").getByRole("textbox").fill("Kept");
  await page.getByRole("tab", { name: "Level" }).click();
  await page.getByRole("switch", { name: "Show the route" }).check();
  await page.waitForURL(/solution=true/);
  await page.reload();
  assert.match(await command(page), /--solution/);
  await page.getByRole("tab", { name: "Print" }).click();
  assert.match(await command(page), /--title Kept/);
});
