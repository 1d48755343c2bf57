// Uses the playground as a player would, and compares its answers with the `sudoku` command's.

import assert from "node:assert/strict";
import { test } from "node:test";
import { enter, fixture, open, PHONE, press, shows, sudoku } from "./browser.js";
import { lowestContrast, overflowing } from "./measure.js";
import {
    assertInSight,
    cell,
    holds,
    keys,
    mode,
    playground,
    shared,
    tap,
    words,
} from "./player.js";

const [EASY, SOLVED, HARD, HARDEST] = ["easy", "easy-solved", "hard", "hardest"].map(fixture);

test("every digit typed in is a clue, and the puzzle gets the command's rating", async (t) => {
    // This puzzle already has one solution before its last clues are typed, and it has a higher
    // rating without those clues.
    const puzzle =
        "5..81..2.9.....8.1....37.5.17......2.53...41.4......76.9.36....7.4.....3.1..94..5";
    const page = await playground(t);
    await press(page, "Enter");
    await cell(page, "r1c1").click();
    await keys(page, "7", "Backspace");
    await page.keyboard.type(puzzle.replaceAll(".", " "));
    const [rating, level] = sudoku("rate", puzzle).split(" ");
    await shows(page, "status", `Rated ${rating}, ${level}`);
    await press(page, "Play it");
    await shows(page, "status", "to go");
    await holds(page, "r9c9", "clue 5");
});

test("bad input is told in words, and markup stays text", async (t) => {
    const page = await playground(t, { puzzle: HARD.slice(1) });
    await shows(page, "words", "expected 81 cells, found 80");
    await assertInSight(page, ".notice");
    await enter(page, fixture("two-ways"));
    await shows(page, "words", "more than one solution");
    await press(page, "Play");
    await shows(page, "words", "cannot be played yet");
    assert.equal(await mode(page), "Enter");
    await enter(page, `[${'"<img src=x>",'}${'"0",'.repeat(79)}"0"]`);
    await shows(page, "words", "unexpected '<img src=x>' at r1c1");
    assert.equal(await page.locator(".live img").count(), 0);
    await enter(page, sudoku("convert", "--to", "leetcode", EASY));
    await press(page, "Play");
    await shows(page, "status", "49 cells to go");
});

test("a game by keyboard: clues stay, notes, undo, a reload, and the finish", async (t) => {
    const page = await playground(t, { puzzle: EASY });
    await cell(page, "r1c1").click();
    await keys(page, "Shift+Digit4", "p", "5", "p", "ArrowRight", "3");
    await shows(page, "words", "3 appears twice");
    await keys(page, "ArrowRight", "7");
    await shows(page, "words", "r1c3 is a clue");

    await page.reload();
    await holds(page, "r1c1", "marks 4 5");
    await holds(page, "r1c2", "3");
    await cell(page, "r1c1").click();
    await keys(page, "Control+z", "Control+z");
    await holds(page, "r1c1", "marks 4");
    await holds(page, "r1c2", "empty");

    for (const index of [...Array(81).keys()].filter((index) => EASY[index] === ".")) {
        await page.evaluate((at) => document.querySelector(".cells").children[at].focus(), index);
        await keys(page, SOLVED[index]);
    }
    await shows(page, "words", "Solved. Well done!");
    await assertInSight(page, ".notice");
});

test("hints grow to the teacher's step, and show why a mistake is one", async (t) => {
    const page = await playground(t, { puzzle: EASY });
    for (const detail of ["1", "2", "3"]) {
        await press(page, detail === "1" ? "Hint" : "More");
        await shows(page, "words", sudoku("hint", "--teacher", "--detail", detail, EASY));
    }
    await press(page, "Apply");
    await shows(page, "status", "48 cells to go");

    await cell(page, "r1c1").click();
    await keys(page, "5", "h");
    await shows(page, "words", "The 5 entered in r1c1 is wrong.");
    await press(page, "Why?");
    await shows(page, "words", "Suppose");
    await press(page, "Take it back");
    await holds(page, "r1c1", "empty");

    await page.getByLabel("Show all candidates").check();
    await cell(page, "r1c1").click();
    await keys(page, "Shift+Digit4", "h");
    await shows(page, "words", "The candidate 4 was wrongly removed from r1c1.");
    await press(page, "Why?");
    await shows(page, "words", "Suppose");
    await press(page, "Take it back");
    await holds(page, "r1c1", "marks 4 5");
});

test("the explanation, a new puzzle and Back all leave the game as it was", async (t) => {
    const page = await playground(t, { puzzle: EASY });
    await cell(page, "r1c1").click();
    await keys(page, "5");
    await holds(page, "r1c1", "5");
    await holds(await shared(t, page), "r1c1", "5");

    await press(page, "Explain");
    await shows(page, "count", /^0 of/);
    await press(page, "Next");
    await keys(page, "ArrowRight", "4");
    const second = sudoku("explain", "--teacher", EASY).split("\n")[1];
    await shows(page, "words", second.replace(/^ *2\. /, ""));
    const told = await words(page);
    await shows(await shared(t, page), "words", told);
    await page.goBack();
    await holds(page, "r1c1", "5");

    const seed = "18446744073709551615";
    await page.getByLabel("Level").selectOption("expert");
    await page.getByLabel("Seed").fill(seed);
    await press(page, "New puzzle");
    await shows(page, "status", "expert");
    await assertInSight(page, ".board");
    await press(page, "Share");
    const link = await page.getByLabel("Link", { exact: true }).inputValue();
    assert.ok(link.includes(sudoku("generate", "--level", "expert", "--seed", seed)));
    await page.goto(new URL("introduction.html", page.url()).href);
    await page.goBack();
    await shows(page, "status", "expert");
    await page.goBack();
    await holds(page, "r1c1", "5");
});

test("version 0.1's links lead to the same step, and to the same game", async (t) => {
    const page = await playground(t, { puzzle: HARD, step: 2 });
    const second = sudoku("explain", HARD).split("\n")[1];
    await shows(page, "words", second.replace(/^ *2\. /, ""));
    const game = new URLSearchParams({ puzzle: `:0000:x:+5${EASY.slice(1)}:::`, step: 0 });
    await page.evaluate((hash) => (location.hash = hash), game.toString());
    await holds(page, "r1c1", "5");
    assert.equal(await mode(page), "Play");
});

test("long work can be stopped, and the next works", async (t) => {
    const page = await open(t, `playground.html#puzzle=${HARDEST}&mode=explain`);
    // The page presses the button itself. On a busy machine, a simulated click comes too late.
    await page.waitForFunction(() => {
        const buttons = [...document.querySelectorAll(".live button")];
        const stop = buttons.find((button) => button.textContent === "Stop");
        stop?.click();
        return Boolean(stop);
    });
    await shows(page, "words", "Stopped.");
    await press(page, "Play");
    await shows(page, "status", "60 cells to go");
});

test("practice tells a wrong answer from the right one, and a link gives it back", async (t) => {
    const page = await playground(t, { practise: "x-wing", seed: 1 });
    await shows(page, "status", "X-Wing");
    await press(page, "Check");
    await shows(page, "words", "Nothing is marked yet.");
    await press(page, "Show the answer");
    await shows(page, "words", "remove");
    const [, digit, name] = (await words(page)).match(/remove (\d) from (r\dc\d)/);

    const other = await shared(t, page);
    await cell(other, name).click();
    await press(other, "Cross out");
    await keys(other, digit);
    await press(other, "Check");
    await shows(other, "words", /^No\. /);
    await press(other, "Cross out");
    await keys(other, digit);
    await press(other, "Check");
    await shows(other, "words", /^Right/);

    await other.getByLabel("Technique").selectOption("hidden-quad");
    await shows(other, "status", "Hidden Quad");
});

for (const colorScheme of ["light", "dark"]) {
    test(`by touch on a phone, all that a move needs is in sight: ${colorScheme}`, async (t) => {
        const page = await playground(t, { puzzle: EASY }, { ...PHONE, colorScheme });
        await cell(page, "r1c1").tap();
        await tap(page, "Pencil");
        await tap(page, "4");
        await holds(page, "r1c1", "marks 4");
        await tap(page, "Pencil");
        await cell(page, "r1c2").tap();
        await tap(page, "3");
        await shows(page, "words", "3 appears twice");
        await assertInSight(page, ".board", ".pad", ".tools", ".notice");
        assert.deepEqual(await page.evaluate(overflowing), []);
        const { ratio, what } = await page.evaluate(lowestContrast, ".picture text");
        assert.ok(ratio >= 4.5, `${ratio.toFixed(2)} to 1 for ${what}`);
        await tap(page, "Undo");
        await holds(page, "r1c2", "empty");

        await tap(page, "Practise");
        await page.getByLabel("Technique").selectOption("xy-chain");
        await shows(page, "status", "XY-Chain");
        await tap(page, "Show the answer");
        await shows(page, "words", "Eureka");
        await assertInSight(page, ".board", ".words");
        assert.deepEqual(await page.evaluate(overflowing), []);
    });
}
