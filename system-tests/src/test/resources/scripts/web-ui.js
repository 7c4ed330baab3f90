// Drives the web UI in Chromium. Arguments: its URL, and where to put a screenshot.
// The server has one running query, and an ended one that holds markup.

const assert = require("node:assert/strict");
const { chromium } = require("playwright-core");

const [url, screenshot] = process.argv.slice(2);
const MARKUP = "<script>document.title='taken'</script><img src=x>";

async function check(page) {
  const problems = [];
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
  page.on("request", (request) => request.url().startsWith(url) || problems.push(`Asked for ${request.url()}`));

  await page.goto(url);
  await page.locator(".state.running").waitFor();
  await page.locator("#overview .good").waitFor();
  await page.screenshot({ path: screenshot });

  await page.getByRole("button", { name: "Cancel" }).click();
  await page.locator(".state.canceled").waitFor();

  await page.getByLabel("Filter the list").fill("<script>");
  await page.getByRole("link", { name: MARKUP }).click();
  await page.getByRole("heading", { name: "Profile" }).waitFor();
  assert.deepEqual(await page.locator("#page h2").allTextContents(), ["Statement", "Plan", "Profile", "Log"]);
  assert.ok((await page.locator("pre").first().textContent()).includes(MARKUP));
  assert.equal(await page.locator("main script, main img").count(), 0);
  assert.equal(await page.title(), "Skep");

  await page.getByRole("link", { name: "Sessions" }).click();
  await page.getByRole("cell", { name: "mira", exact: true }).waitFor();

  await page.getByRole("link", { name: "Settings" }).click();
  await page.getByRole("cell", { name: "skep.strict", exact: true }).waitFor();
  assert.deepEqual(problems, []);
}

async function main() {
  const browser = await chromium.launch({
    executablePath: process.env.SKEP_TEST_CHROMIUM,
    args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"],
  });
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 640 }, locale: "en-GB" });
    page.setDefaultTimeout(120_000);
    await check(page);
    console.log("ok");
  } finally {
    await browser.close();
  }
}

main();
