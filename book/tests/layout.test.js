// Where things are on a page: the menu bar, the words of a command, and the numbers of a board.

import assert from "node:assert/strict";
import { test } from "node:test";
import { loaded, open, PHONE } from "./browser.js";

test("the menu bar stays at the top of the window, after a link and after a jump", async (t) => {
    for (const options of [PHONE, { viewport: { width: 900, height: 700 } }]) {
        const page = await open(t, "course/12-backtracking.html#your-task", options);
        await loaded(page);
        for (const distance of [0, -300, 120, 600]) {
            const top = await page.evaluate(async (distance) => {
                scrollBy(0, distance);
                await new Promise(requestAnimationFrame);
                return document.querySelector("#mdbook-menu-bar").getBoundingClientRect().top;
            }, distance);
            assert.equal(top, 0);
        }
    }
});

test("no option's name is split between two lines", async (t) => {
    const page = await open(t, "print.html", PHONE);
    const lines = await page.$$eval("main :not(pre) > code", (all) =>
        all.flatMap((code) => {
            const texts = document.createTreeWalker(code, NodeFilter.SHOW_TEXT);
            const found = [];
            while (texts.nextNode()) {
                for (const name of texts.currentNode.data.matchAll(/(?<!\S)--?[a-z][a-z-]*/g)) {
                    const range = new Range();
                    range.setStart(texts.currentNode, name.index);
                    range.setEnd(texts.currentNode, name.index + name[0].length);
                    found.push({ name: name[0], count: range.getClientRects().length });
                }
            }
            return found;
        }),
    );
    assert.ok(lines.length > 100);
    assert.deepEqual(
        lines.filter(({ count }) => count > 1),
        [],
    );
});

test("the numbers of a board's rows and columns are clear of all other text", async (t) => {
    const page = await open(t, "print.html", { javaScriptEnabled: false });
    const covered = await page.$$eval("figure .coordinate", (numbers) =>
        numbers.map((number) => {
            const own = number.getBBox();
            const overlaps = (other) => {
                const { x, y, width, height } = other.getBBox();
                // The box of a text has some space above and below its letters.
                const isLevel = own.y + 3 < y + height && y + 3 < own.y + own.height;
                return other !== number && isLevel && own.x < x + width && x < own.x + own.width;
            };
            const texts = [...number.parentElement.querySelectorAll("text")];
            return texts.some(overlaps) && number.closest("figure").firstElementChild.ariaLabel;
        }),
    );
    assert.deepEqual(new Set(covered), new Set([false]));
});

test("chapter 13's figure says that its numbers are counts", async (t) => {
    const page = await open(t, "course/13-most-constrained.html");
    assert.match(await page.locator("figure").first().textContent(), /counts a blank's candidates/);
});
