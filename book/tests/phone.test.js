// The book on a phone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { loaded, open, pagesWith, PHONE } from "./browser.js";
import { overflowing, pictures } from "./measure.js";

// print.html has every page's figures, in a column of the same width.
for (const javaScriptEnabled of [true, false]) {
    const name = javaScriptEnabled ? "with JavaScript" : "without JavaScript";
    test(`text in every picture is whole and 11 px or more, and the page fits, ${name}`, async (t) => {
        const page = await open(t, "print.html", { ...PHONE, javaScriptEnabled });
        if (javaScriptEnabled) {
            await loaded(page);
        }
        await page.evaluate(() =>
            document.querySelectorAll("details").forEach((fold) => (fold.open = true)),
        );
        for (const width of [360, 390]) {
            await page.setViewportSize({ width, height: 700 });
            const all = await page.evaluate(pictures);
            assert.ok(all.length > 40);
            const isUnreadable = ({ smallest, cut }) => smallest < 10.95 || cut.length > 0;
            assert.deepEqual(all.filter(isUnreadable), []);
            assert.deepEqual(await page.evaluate(overflowing), []);
        }
    });
}

test("a figure that must scroll says so, and the keyboard scrolls it", async (t) => {
    for (const address of pagesWith('<figure class="wide"')) {
        const page = await open(t, address, { viewport: PHONE.viewport });
        const figure = page.locator("figure.wide").first();
        const noticeSize = () =>
            figure.evaluate((element) =>
                parseFloat(getComputedStyle(element, "::before").fontSize),
            );
        assert.ok((await noticeSize()) >= 11, address);
        assert.equal(await figure.getAttribute("tabindex"), "0");
        await figure.press("ArrowRight");
        await page.waitForFunction(() => document.querySelector("figure.wide")?.scrollLeft > 0);
        assert.ok(page.url().endsWith(address));

        await page.setViewportSize({ width: 1000, height: 700 });
        assert.equal(await noticeSize(), 0);
    }
});
