// Lesson 27's race.

import assert from "node:assert/strict";
import { test } from "node:test";
import { enter, fixture, loaded, open, press, shows } from "./browser.js";

const column = (page, number) => page.locator(`.live td:nth-child(${number})`).allTextContents();
const NOTHING = ["–", "–", "–"];

async function race(t) {
    const page = await open(t, "course/27-race.html");
    await loaded(page);
    return page;
}

test("it opens with the nodes that lesson 27 pins", async (t) => {
    const page = await race(t);
    assert.deepEqual(await column(page, 2), ["201", "50", "1"]);
    await press(page, "HARD");
    await page.locator(".live td", { hasText: "gave up" }).waitFor();
});

test("a result goes as soon as the puzzle changes", async (t) => {
    const page = await race(t);
    await enter(page, fixture("easy").slice(1));
    assert.deepEqual(await column(page, 2), NOTHING);
    assert.equal(await page.locator(".live [aria-pressed=true]").count(), 0);
    await press(page, "Race");
    await shows(page, "status", "expected 81 cells");
    assert.deepEqual(await column(page, 3), NOTHING);
});

test("an empty box is not a puzzle", async (t) => {
    const page = await race(t);
    await enter(page, " \n");
    await press(page, "Race");
    await shows(page, "status", "The box is empty.");
    assert.deepEqual(await column(page, 3), NOTHING);
});

test("a race that is under way says so, and is dropped if the puzzle changes", async (t) => {
    const page = await race(t);
    const [worker] = page.workers();
    const ended = new Promise((resolve) => worker.on("close", resolve));
    // Do all of this in one script inside the page, so that the race cannot finish between steps.
    const during = await page.$eval(".live", (root) => {
        [...root.querySelectorAll("button")]
            .find((button) => button.textContent === "HARD")
            .click();
        const text = root.textContent;
        root.querySelector("textarea").dispatchEvent(new Event("input"));
        return text;
    });
    assert.match(during, /Racing…/);
    assert.doesNotMatch(during, /201|solved/);
    await ended;
    await shows(page, "status", "Press Race");
    assert.deepEqual(await column(page, 2), NOTHING);
});

test("the arrow keys do not turn the page from it", async (t) => {
    const page = await race(t);
    await page.evaluate(() => document.addEventListener("keydown", () => (window.heard = true)));
    await page.locator(".live table").click();
    await page.keyboard.press("ArrowRight");
    assert.equal(await page.evaluate(() => window.heard), undefined);
    assert.match(page.url(), /27-race/);
});
