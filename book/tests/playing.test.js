// What players expect of any Sudoku program.

import assert from "node:assert/strict";
import { test } from "node:test";
import { enter, fixture, loaded, open, press, shows, sudoku } from "./browser.js";
import { assertInSight, cell, holds, keys, mode, playground, shared, words } from "./player.js";

const [EASY, SOLVED, HARD, XY_WING] = ["easy", "easy-solved", "hard", "xy-wing"].map(fixture);

/** The names of the cells whose buttons match a selector. */
const named = (page, selector) =>
    page.$$eval(`.cells ${selector}`, (cells) => cells.map((cell) => cell.ariaLabel.slice(0, 4)));

async function paste(page, text) {
    await page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await keys(page, "ControlOrMeta+v");
}

test("Restart in a shared game drops the sender's moves, and Undo brings them back", async (t) => {
    const sender = await playground(t, { puzzle: EASY });
    await cell(sender, "r1c1").click();
    await keys(sender, "4");
    await holds(sender, "r1c1", "4");
    const page = await shared(t, sender);
    await holds(page, "r1c1", "4");
    await press(page, "Restart");
    await holds(page, "r1c1", "empty");
    await press(page, "Undo");
    await holds(page, "r1c1", "4");
});

test("from Enter, the tabs open the puzzle that Enter shows", async (t) => {
    const page = await playground(t, { puzzle: EASY, mode: "enter" });
    for (const tab of ["Play", "Explain", "Play"]) {
        await shows(page, "status", "32 clues");
        await press(page, tab);
        await shows(page, "status", "Rated");
        await press(page, "Play");
        await shows(page, "status", "49 cells to go");
        await press(page, "New puzzle");
        await shows(page, "words", "of seed");
        await press(page, "Enter");
    }
    await enter(page, HARD);
    await press(page, "Games");
    await press(page, "Play");
    await shows(page, "status", "64 cells to go");
});

test("the pencil removes the candidate that a hint says to remove", async (t) => {
    const page = await playground(t, { puzzle: XY_WING });
    for (;;) {
        await press(page, "Hint");
        await press(page, "More");
        await press(page, "More");
        if (/remove \d from/.test(await words(page))) {
            break;
        }
        await press(page, "Apply");
    }
    const [, digit, name] = (await words(page)).match(/remove (\d) from (r\dc\d)/);
    await holds(page, name, `marks.* ${digit}.*`);
    await cell(page, name).click();
    await keys(page, `Shift+Digit${digit}`);
    await holds(page, name, `marks[^${digit}]*`);
});

test("Show solution leaves the game as it is, and Redo survives a reload", async (t) => {
    const page = await playground(t, { puzzle: EASY });
    await cell(page, "r1c1").click();
    await keys(page, "5");
    await press(page, "Show solution");
    await holds(page, "r1c1", SOLVED[0]);
    await holds(page, "r9c9", SOLVED[80]);
    await press(page, "Hide solution");
    await holds(page, "r1c1", "5");
    await holds(page, "r9c9", "empty");

    await press(page, "Undo");
    await holds(page, "r1c1", "empty");
    await page.reload();
    await press(page, "Redo");
    await holds(page, "r1c1", "5");
    for (const redo of ["Control+Shift+z", "Control+y"]) {
        await keys(page, "Control+z");
        await holds(page, "r1c1", "empty");
        await keys(page, redo);
        await holds(page, "r1c1", "5");
    }
});

test("a puzzle that is pasted onto the board opens, and bad text is explained", async (t) => {
    const page = await playground(t, { puzzle: HARD }, { permissions: ["clipboard-write"] });
    await cell(page, "r1c2").click();
    await paste(page, sudoku("convert", "--to", "grid", EASY));
    await shows(page, "status", "49 cells to go");
    await paste(page, HARD.slice(1));
    await shows(page, "words", "expected 81 cells, found 80");
    await cell(page, "r1c2").click();
    await paste(page, HARD);
    await shows(page, "status", "17 clues");
    await paste(page, `${page.url()}#puzzle=${EASY}`);
    await shows(page, "status", "49 cells to go");
});

test("a hint marks the box that it says to look at, in a game and in practice", async (t) => {
    for (const link of [{ puzzle: EASY }, { practise: "hidden-single", seed: 1 }]) {
        const page = await playground(t, link);
        await press(page, "Hint");
        await shows(page, "words", "Look at");
        const [, unit, number] = (await words(page)).match(/Look at (box|row|column) (\d)/);
        const shaded = await page.locator('.picture rect[fill="#f0a000"]').all();
        assert.equal(shaded.length, 9);
        const grid = await page.locator(".cells").boundingBox();
        for (const { x, y } of await Promise.all(shaded.map((rect) => rect.boundingBox()))) {
            const [row, column] = [y - grid.y, x - grid.x].map((at) =>
                Math.round((9 * at) / grid.width),
            );
            const box = 3 * Math.floor(row / 3) + Math.floor(column / 3);
            assert.equal({ box, row, column }[unit] + 1, Number(number));
        }
    }
});

test("the keyboard is on the board after a reload, and an arrow never turns the page", async (t) => {
    const page = await open(t, "playground.html");
    await loaded(page);
    await page.reload();
    await loaded(page);
    await keys(page, "ArrowRight", "1");
    await holds(page, "r1c2", "1");

    await page.locator("main > h1").click({ position: { x: 500, y: 10 } });
    await keys(page, "ArrowRight", "ArrowLeft");
    assert.equal(await page.locator("body > :first-child").textContent(), "Skip to the board");
    await page.getByRole("button", { name: "Skip to the board" }).press("Enter");
    await keys(page, "Delete");
    await holds(page, "r1c2", "empty");
    assert.equal(await mode(page), "Play");
});

test("the chosen cell's units and equal digits stand out, and a finished digit dims", async (t) => {
    const page = await playground(t, { puzzle: `.${SOLVED.slice(1)}` });
    await cell(page, "r5c5").click();
    const peers = await named(page, ".peer");
    assert.equal(peers.length, 21);
    assert.ok(peers.every((name) => /r5|c5|r[456]c[456]/.test(name)));
    assert.equal((await named(page, ".alike")).length, 9);
    const bright = page.locator(".pad button:not(.finished)");
    assert.deepEqual(await bright.allTextContents(), [SOLVED[0]]);
});

test("the timer is off at first, survives a reload, and stops at the solution", async (t) => {
    const page = await open(t, "introduction.html");
    await page.clock.install();
    await page.goto(new URL(`playground.html#puzzle=..${SOLVED.slice(2)}`, page.url()).href);
    await cell(page, "r1c1").click();
    await keys(page, SOLVED[0]);
    await holds(page, "r1c1", SOLVED[0]);
    const time = () => page.locator("[role=timer]").textContent();
    assert.equal(await time(), "");
    await page.getByLabel("Timer").check();
    await page.clock.runFor(120_000);
    await page.reload();
    await cell(page, "r1c2").click();
    await keys(page, SOLVED[1]);
    await shows(page, "words", "Solved.");
    const solved = await time();
    assert.match(solved, /^0[23]:/);
    await page.clock.runFor(5000);
    assert.equal(await time(), solved);
});

test("a laptop's screen shows the board and New puzzle without scrolling", async (t) => {
    const killer = sudoku("generate", "--seed", "1", "--variant", "killer");
    for (const puzzle of [EASY, killer]) {
        const page = await playground(t, { puzzle }, { viewport: { width: 1280, height: 800 } });
        assert.equal(await page.evaluate(() => scrollY), 0);
        await assertInSight(page, ".board", ".pad", ".notice", "button:text('New puzzle')");
    }
});
