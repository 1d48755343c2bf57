// The checked "Predict" questions. site.test.js tries one in a workspace's chapter too.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { open, PHONE, THEMES } from "./browser.js";
import { lowestContrast, overflowing } from "./measure.js";

const CELLS = "course/06-validity.html";
const DIGITS = "course/08-candidates.html";
const NUMBER = "course/09-candidate-grid.html";
const CHOICES = "course/13-most-constrained.html";

const form = (page) => page.getByRole("form", { name: /^Predict\./ });
const control = (page, role, name) => form(page).getByRole(role, { name, exact: true });
const isExplained = (page) => page.locator(".predict > p").first().isVisible();

/** Presses Check, and returns what the page says. */
async function check(page) {
    await control(page, "button", "Check").click();
    return form(page).getByRole("status").textContent();
}

/** A page with one question, whose fold has these attributes. */
async function pageAsking(t, attributes) {
    const page = await open(t, "toc.html");
    await page.setContent(`<p>Predict. Well?</p>
        <details class="predict" ${attributes}><summary>Answer</summary><p>So.</p></details>`);
    const script = new URL("../theme/predict.js", import.meta.url);
    await page.addScriptTag({ content: readFileSync(script, "utf8") });
    return page;
}

for (const [address, role, wrong, right] of [
    [CELLS, "checkbox", "r2c1, 9", "r1c1, blank"],
    [DIGITS, "checkbox", "4", "3"],
    [CHOICES, "radio", "Skip it", "Choose it at once"],
]) {
    test(`only the right answer opens the explanation: ${address}`, async (t) => {
        const page = await open(t, address, PHONE);
        assert.match(await check(page), /Choose an answer first/);
        await control(page, role, wrong).tap();
        assert.match(await check(page), /not right/);
        await control(page, role, right).tap();
        if (role === "checkbox") {
            assert.match(await check(page), /Only part/);
            await control(page, role, wrong).tap();
        }
        assert.equal(await page.locator(".predict").isVisible(), false);
        assert.match(await check(page), /^That is right\./);
        assert.ok(await isExplained(page));
        assert.deepEqual(await page.evaluate(overflowing), []);
    });
}

test("a number is typed, and Enter checks it", async (t) => {
    const page = await open(t, NUMBER);
    const input = control(page, "textbox", "Your answer");
    for (const [typed, reply] of [
        ["", /whole number/],
        ["3.5", /whole number/],
        ["-35", /whole number/],
        ["32", /not right/],
        [" 35 ", /^That is right\./],
    ]) {
        assert.equal(await isExplained(page), false);
        await input.fill(typed);
        await input.press("Enter");
        assert.match(await form(page).getByRole("status").textContent(), reply);
    }
    assert.ok(await isExplained(page));
});

test("a long number may be grouped, and every one of its digits counts", async (t) => {
    const page = await pageAsking(t, 'data-number="6670903752021072936960"');
    await page.getByRole("textbox").fill("6670903752021072936961");
    assert.match(await check(page), /not right/);
    await page.getByRole("textbox").fill("6,670,903,752,021,072,936,960");
    assert.match(await check(page), /^That is right\./);
});

test("a grid is one stop for Tab, and the arrow keys move within it", async (t) => {
    const page = await open(t, CELLS);
    const focused = () => page.evaluate(() => document.activeElement.ariaLabel);
    await control(page, "checkbox", "r1c1, blank").focus();
    for (const [key, cell] of [
        ["ArrowRight", "r1c2, 1"],
        ["ArrowDown", "r2c2, blank"],
        ["ArrowLeft", "r2c1, 9"],
        ["ArrowLeft", "r2c1, 9"],
        ["ArrowUp", "r1c1, blank"],
        ["ArrowUp", "r1c1, blank"],
    ]) {
        await page.keyboard.press(key);
        assert.equal(await focused(), cell);
    }
    for (const key of ["Space", "Tab", "Enter"]) {
        await page.keyboard.press(key);
    }
    assert.ok(await isExplained(page));
    assert.ok(page.url().endsWith(CELLS));
});

test("a small grid has its numbers, and an answer must be complete", async (t) => {
    const grid = 'data-grid="1234341221434..." data-side="4"';
    const page = await pageAsking(t, `data-cells="r4c2 r4c4" ${grid}`);
    assert.equal((await page.locator(".cells > span").allTextContents()).join(""), "12341234");
    await control(page, "checkbox", "r4c2, blank").click();
    assert.match(await check(page), /something is missing/);
    await control(page, "checkbox", "r4c4, blank").click();
    assert.match(await check(page), /^That is right\./);
});

test("the text of a choice stays text, and backticks mark code", async (t) => {
    const page = await pageAsking(t, 'data-choices="<b>Yes</b>|`a | <i>`" data-right="`a | <i>`"');
    assert.deepEqual(await page.locator("label").allTextContents(), ["<b>Yes</b>", "a | <i>"]);
    await page.locator("label code").click();
    assert.match(await check(page), /^That is right\./);
});

test("giving up fills in an answer that is right, in every chapter", async (t) => {
    const page = await open(t, "print.html");
    const outcomes = await page.$$eval(".predict", (folds) =>
        folds.map((fold) => {
            const form = fold.previousElementSibling;
            const [check, giveUp] = form.querySelectorAll("button");
            giveUp.click();
            const isExplained = fold.open && fold.checkVisibility();
            check.click();
            return isExplained && form.dataset.outcome;
        }),
    );
    assert.deepEqual(new Set(outcomes), new Set(["right"]));
});

test("paper has the grid and the answer, and no buttons", async (t) => {
    const page = await open(t, CELLS);
    await page.emulateMedia({ media: "print" });
    assert.ok(await page.locator(".question .cells").isVisible());
    assert.ok(await isExplained(page));
    assert.equal(await page.locator(".question .buttons").isVisible(), false);
});

test("without JavaScript it is an ordinary fold", async (t) => {
    const page = await open(t, CELLS, { javaScriptEnabled: false });
    assert.equal(await isExplained(page), false);
    await page.locator(".predict summary").click();
    assert.ok(await isExplained(page));
});

test("the controls can be read in every theme", async (t) => {
    for (const address of [CELLS, DIGITS, NUMBER, CHOICES]) {
        const page = await open(t, address);
        await control(page, "button", "Show the answer").click();
        for (const theme of THEMES) {
            await page.locator(`#mdbook-theme-${theme}`).dispatchEvent("click");
            await page.locator(`html.${theme}`).waitFor();
            const text = ".question :is(legend, span, button, p, [inputmode])";
            const { ratio, what } = await page.evaluate(lowestContrast, text);
            assert.ok(ratio >= 4.5, `${theme}: ${ratio.toFixed(2)} to 1 for ${what}`);
        }
    }
});
