// Has headless Chromium open pages. Reads a JSON list of {address, width, steps} and prints what was seen on each.
// A step is {press}, {click}, {fill, text}, {wait}, {read} or {screenshot}, most of them with a selector.

import { readFileSync } from "node:fs";
import { chromium } from "playwright-core";

const args = ["--disable-background-networking", "--disable-component-update", "--enable-unsafe-swiftshader"];
const browser = await chromium.launch({ executablePath: process.argv[2], args });

async function settle(page) {
  await page.waitForTimeout(100);
  await page.waitForFunction(() => !document.querySelector("[aria-busy]"));
}

async function visit({ address, width = 1200, steps }) {
  const page = await browser.newPage({ viewport: { width, height: 900 } });
  const seen = { console: [], requests: [], read: [] };
  page.setDefaultTimeout(30_000);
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
  for (const step of steps) {
    await settle(page);
    if (step.press) await page.keyboard.press(step.press);
    if (step.click) await page.locator(step.click).first().click();
    if (step.fill) await page.locator(step.fill).fill(step.text);
    if (step.wait) await page.locator(step.wait).first().waitFor();
    if (step.read) seen.read.push(await page.locator(step.read).allTextContents());
    if (step.screenshot)
      await page.waitForTimeout(1500).then(() => page.screenshot({ path: step.screenshot, fullPage: true }));
  }
  seen.overflows = await page.evaluate(() => document.documentElement.scrollWidth > innerWidth);
  await page.close();
  return seen;
}

const results = [];
for (const request of JSON.parse(readFileSync(0, "utf8"))) results.push(await visit(request));
await browser.close();
process.stdout.write(JSON.stringify(results));
