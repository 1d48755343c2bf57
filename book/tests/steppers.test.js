// The chapters' steppers. The playground crate's own tests check each step against the lessons.

import assert from "node:assert/strict";
import { test } from "node:test";
import { loaded, open, pagesWith, press, shows } from "./browser.js";

const go = (page, step) => page.getByRole("slider").fill(String(step));
const words = (page) => page.locator(".words").textContent();

/**
 * The texts in one cell of a picture. The board starts `corner` from the top and left edges, and
 * each cell is `side` wide.
 */
const written = (svg, { corner, side, row, column }) =>
    [...svg.querySelectorAll("text")]
        .filter((text) => {
            const at = (name) => Math.ceil((text.getAttribute(name) - corner) / side);
            return at("y") === row && at("x") === column;
        })
        .map((text) => text.textContent);
const inFigure = (page, row, column) =>
    page.locator("figure svg").evaluate(written, { corner: 2, side: 48, row, column });
const inStepper = (page, row, column) =>
    page.locator(".picture svg").evaluate(written, { corner: 20, side: 54, row, column });

test("each chapter's stepper runs to its end", async (t) => {
    const endings = {
        "05-peers": "r9c9 has 20 peers",
        "08-candidates": "The peers of r9c9",
        "12-backtracking": "Solved.",
        "13-most-constrained": "Solved.",
        "16-naked-singles": "The queue is empty.",
        "17-hidden-singles": "In box 9",
        "19-fixpoint": "Nothing changes",
        "20-solve": "Solved.",
    };
    for (const [chapter, ending] of Object.entries(endings)) {
        const page = await open(t, `course/${chapter}.html`);
        await loaded(page);
        await page.getByRole("slider").press("End");
        await shows(page, "words", ending);
    }
});

test("chapter 17's stepper has the pencil marks of its figure", async (t) => {
    const page = await open(t, "course/17-hidden-singles.html");
    await loaded(page);
    assert.deepEqual(await inStepper(page, 5, 3), ["2", "3", "8", "9"]);
    for (let cell = 0; cell < 81; cell++) {
        const place = [Math.floor(cell / 9) + 1, (cell % 9) + 1];
        assert.deepEqual(await inStepper(page, ...place), await inFigure(page, ...place));
    }
});

test("chapters 16 and 19 number their steps as their figures do", async (t) => {
    for (const [chapter, steps] of [
        ["16-naked-singles", 5],
        ["19-fixpoint", 64],
    ]) {
        const page = await open(t, `course/${chapter}.html`);
        await loaded(page);
        assert.equal(await page.locator(".count").textContent(), `0 of ${steps}`);
        for (let step = 1; step <= steps; step++) {
            await go(page, step);
            const [, row, column, digit] = (await words(page)).match(/r(\d)c(\d) = (\d)/);
            const shown = await inFigure(page, Number(row), Number(column));
            assert.deepEqual(shown.sort(), [digit, String(step)].sort());
        }
    }
});

test("chapter 16's wrong guess meets its dead end in eleven steps", async (t) => {
    const page = await open(t, "course/16-naked-singles.html");
    await press(page, "From a wrong guess");
    await shows(page, "count", "0 of 11");
    await go(page, 11);
    await shows(page, "words", "r9c4 can take no digit");
});

test("the arrow keys step and never turn the page, wherever the reader clicked", async (t) => {
    for (const address of pagesWith('class="live"').filter((file) => !file.includes("race"))) {
        const page = await open(t, address);
        if (address === "playground.html") {
            await press(page, "Explain");
        }
        await shows(page, "count", /of [1-9]/);
        const count = page.locator(".count");
        const last = Number((await count.textContent()).split(" of ")[1]);
        const arrows = async (...keys) => {
            for (const key of keys) {
                await page.keyboard.press(`Arrow${key}`);
            }
            return parseInt(await count.textContent());
        };
        for (const part of [".picture", ".words", ".count", "button:text('Back')"]) {
            await go(page, 0);
            await page.locator("h1 a").first().focus();
            await page.locator(`.live ${part}`).click({ force: true });
            assert.equal(await arrows("Left", "Right", "Right", "Left"), 1, `${address} ${part}`);
        }
        await go(page, last - 1);
        await press(page, "Next");
        assert.equal(await arrows("Right", "Right", "Left"), last - 1);
        await page.getByRole("slider").focus();
        assert.equal(await arrows("Left"), last - 2);
        assert.ok(page.url().endsWith(address));
    }
});

test("outside a stepper, the arrow keys still turn the page", async (t) => {
    const page = await open(t, "course/12-backtracking.html");
    await page.locator("main > p").first().click();
    await page.keyboard.press("ArrowRight");
    await page.waitForURL(/13-most-constrained/);
});
