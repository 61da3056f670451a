// Has headless Chromium open pages. Reads a JSON list of {address, width, steps} and prints what was seen on each.
// A step is {press}, {click}, {dblclick}, {fill, text}, {wait}, {read}, {ink}, {drag} or {screenshot}, most of them with a
// selector, or {tab} to go on in the tab of that number. {ink} gives the size of an element's picture as PNG.
// {drag} goes across the first half of an element.

import { readFileSync } from "node:fs";
import { chromium } from "playwright-core";

const args = ["--disable-background-networking", "--disable-component-update", "--enable-unsafe-swiftshader"];
const browser = await chromium.launch({ executablePath: process.argv[2], args });

async function settle(page) {
  await page.waitForTimeout(100);
  await page.waitForFunction(() => !document.querySelector("[aria-busy]"));
}

async function open(address, width, seen) {
  const page = await browser.newPage({ viewport: { width, height: 900 } });
  page.setDefaultTimeout(60_000);
  // The graphics driver remarks on its own speed.
  const isComplaint = (message) =>
    ["error", "warning"].includes(message.type()) && !message.text().includes("GL Driver");
  page.on("console", (message) => isComplaint(message) && seen.console.push(message.text()));
  page.on("pageerror", (error) => seen.console.push(error.message));
  await page.route(
    (url) => url.protocol.startsWith("http") && url.origin !== new URL(address).origin,
    (route) => {
      seen.requests.push(route.request().url());
      return route.abort();
    },
  );
  await page.goto(address);
  return page;
}

async function dragAcross(page, selector) {
  const { x, y, width, height } = await page.locator(selector).first().boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x - 5, y + height / 2, { steps: 4 });
  await page.mouse.up();
}

async function visit({ address, width = 1200, steps }) {
  const seen = { console: [], requests: [], read: [] };
  const tabs = [await open(address, width, seen)];
  let page = tabs[0];
  for (const step of steps) {
    await settle(page);
    if (step.tab !== undefined) page = tabs[step.tab] ??= await open(address, width, seen);
    if (step.dblclick) await page.locator(step.dblclick).dblclick({ delay: 60 });
    if (step.ink) seen.read.push((await page.locator(step.ink).first().screenshot()).length);
    if (step.press) await page.keyboard.press(step.press);
    if (step.click) await page.locator(step.click).first().click();
    if (step.drag) await dragAcross(page, step.drag);
    if (step.fill) await page.locator(step.fill).fill(step.text);
    if (step.wait) await page.locator(step.wait).first().waitFor();
    if (step.read) seen.read.push(await page.locator(step.read).allTextContents());
    if (step.screenshot)
      await page.waitForTimeout(1500).then(() => page.screenshot({ path: step.screenshot, fullPage: true }));
  }
  seen.overflows = await page.evaluate(() => document.documentElement.scrollWidth > innerWidth);
  for (const tab of tabs) await tab.close();
  return seen;
}

const results = [];
for (const request of JSON.parse(readFileSync(0, "utf8"))) results.push(await visit(request));
await browser.close();
process.stdout.write(JSON.stringify(results));
