// The book on paper.

import assert from "node:assert/strict";
import { test } from "node:test";
import { open } from "./browser.js";
import { overflowing } from "./measure.js";

/** The size of an A4 page inside margins of 2 cm, in pixels. */
const PAPER = { width: 642, height: 971 };

/** The listings that wrap or are cut off. Only very long lines of output may wrap. */
function spoiledListings() {
    const isSpoiled = (code) => {
        if (code.scrollWidth > code.clientWidth) {
            return true;
        }
        if (code.matches(".language-console, .language-text")) {
            code.textContent = code.textContent.replace(/^.{105,}$/gm, "long");
        }
        const height = code.offsetHeight;
        code.style.whiteSpace = "pre";
        return code.offsetHeight !== height;
    };
    return [...document.querySelectorAll("pre > code")]
        .filter(isSpoiled)
        .map((code) => code.textContent.slice(0, 200));
}

for (const javaScriptEnabled of [true, false]) {
    const name = javaScriptEnabled ? "with JavaScript" : "without JavaScript";
    test(`folds are open, and nothing wraps or is cut off, ${name}`, async (t) => {
        const page = await open(t, "print.html", { viewport: PAPER, javaScriptEnabled });
        const shown = () =>
            page.$$eval("details > :not(summary)", (all) =>
                all.map((part) => part.checkVisibility()),
            );
        assert.deepEqual(new Set(await shown()), new Set([false]));
        await page.emulateMedia({ media: "print" });
        assert.deepEqual(new Set(await shown()), new Set([true]));
        assert.deepEqual(await page.evaluate(overflowing), []);
        assert.deepEqual(await page.evaluate(spoiledListings), []);
    });
}
