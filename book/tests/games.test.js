// No game that has moves is lost, whatever the player or the browser does next.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { enter, fixture, loaded, open, PHONE, press, shows, site } from "./browser.js";
import { lowestContrast, overflowing } from "./measure.js";
import {
    assertInSight,
    cell,
    holds,
    keys,
    mode,
    playground,
    shareLink,
    shared,
    tap,
    words,
} from "./player.js";

const [EASY, MEDIUM, HARD] = ["easy", "medium", "hard"].map(fixture);

/**
 * Recorded from the playground of commit d51d4d9, played in Chromium: its localStorage, the links
 * from its Share button, and what its boards showed. Do not edit it or record it with newer code.
 */
const OLD = JSON.parse(readFileSync(new URL("saved-by-d51d4d9.json", import.meta.url), "utf8"));

const rows = (page) => page.locator(".games li");
const inRow = (page, index, name) =>
    rows(page).nth(index).getByRole("button", { name, exact: true });
const warning = (page) => page.locator(".live").getByRole("alert");
const focused = (page) => page.evaluate(() => document.activeElement.textContent);
const visit = (page, fields) => page.goto(`${site}playground.html#${new URLSearchParams(fields)}`);

async function put(page, name, digit) {
    await cell(page, name).click();
    await keys(page, digit);
    await holds(page, name, digit);
}

/** A game of the easy puzzle, with a 4 in r1c1. */
async function started(t, options) {
    const page = await playground(t, { puzzle: EASY }, options);
    await put(page, "r1c1", "4");
    return page;
}

async function secondTab(page, fields) {
    const tab = await page.context().newPage();
    await visit(tab, fields);
    await loaded(tab);
    return tab;
}

async function lists(page, count) {
    await press(page, "Games");
    await shows(page, "status", / games?$/);
    assert.equal(await rows(page).count(), count);
}

async function resume(page, index) {
    await press(page, "Games");
    await inRow(page, index, "Resume").click();
}

async function remove(page, index) {
    await inRow(page, index, "Delete").click();
    await inRow(page, index, "Delete it").click();
}

/** Waits until the board has exactly these cells. */
async function showsBoard(page, labels) {
    const same = (wanted) =>
        [...document.querySelectorAll(".cells button")].map((cell) => cell.ariaLabel).join() ===
        wanted;
    await page.waitForFunction(same, labels.join());
}

/** Fills the site's real storage completely, and returns how many characters that needed. */
function fillStorage() {
    let filler = "";
    for (let size = 2 ** 23; size >= 1; size /= 2) {
        try {
            localStorage.setItem("filler", filler + "x".repeat(size));
            filler += "x".repeat(size);
        } catch {
            // A smaller piece may fit.
        }
    }
    return filler.length;
}

/** A page outside the playground, in a browser that has these values in its storage. */
async function withStorage(t, values) {
    const page = await open(t, "introduction.html");
    await page.evaluate((values) => Object.assign(localStorage, values) && null, values);
    return page;
}

test("a shared link leaves the game in progress, and offers the way back", async (t) => {
    const page = await started(t, PHONE);
    const tab = await secondTab(page, { puzzle: MEDIUM });
    await page.close();
    await shows(tab, "words", "Your last game is under Games.");
    await assertInSight(tab, ".board", ".notice");
    await press(tab, "Return to it");
    await holds(tab, "r1c1", "4");

    await visit(tab, { puzzle: HARD, mode: "explain" });
    await shows(tab, "count", /of [1-9]/);
    await lists(tab, 1);
    await resume(tab, 0);
    await holds(tab, "r1c1", "4");
});

test("35 new puzzles and an entered one delete no game, and are not listed", async (t) => {
    const page = await started(t);
    await page.getByLabel("Level").selectOption("beginner");
    for (let seed = 1; seed <= 35; seed++) {
        await page.getByLabel("Seed").fill(String(seed));
        await press(page, "New puzzle");
        await shows(page, "words", `of seed ${seed}.`);
        // This setting is saved too, and the settings of unplayed puzzles must not pile up.
        await page.getByLabel("Show all candidates").check();
    }
    await press(page, "Enter");
    await enter(page, HARD);
    await press(page, "Play it");
    await shows(page, "status", "64 cells to go");
    await page.reload();
    await lists(page, 1);
    const stored = await page.evaluate(() => Object.keys(localStorage));
    assert.equal(stored.filter((key) => key.includes("-game-")).length, 31);
    await resume(page, 0);
    await holds(page, "r1c1", "4");
    await press(page, "Undo");
    await holds(page, "r1c1", "empty");
});

test("a link to the same puzzle with other moves is another game", async (t) => {
    const friend = await playground(t, { puzzle: EASY });
    await put(friend, "r1c1", "5");
    const page = await started(t);
    await page.goto(await shareLink(friend));
    await holds(page, "r1c1", "5");
    await visit(page, { puzzle: EASY });
    await shows(page, "words", "You have played this puzzle before");
    await holds(page, "r1c1", "4");
    await lists(page, 2);
    await resume(page, 0);
    await holds(page, "r1c1", "5");

    await lists(page, 2);
    await remove(page, 0);
    await press(page, "Play");
    await holds(page, "r1c1", "4");
    await lists(page, 1);
});

test("two tabs share a game's moves and the list", async (t) => {
    const page = await started(t);
    const tab = await secondTab(page, { puzzle: EASY });
    await put(tab, "r1c2", "8");
    await holds(page, "r1c2", "8");
    await lists(page, 1);
    await visit(tab, { puzzle: HARD });
    await holds(tab, "r1c1", "clue 4");
    await put(tab, "r1c2", "1");
    await shows(page, "status", "2 games");
    await remove(page, 0);
    await holds(tab, "r1c2", "empty");
    assert.equal(await words(tab), "This game was changed in another tab.");
});

test("a move from another tab survives a move that the engine is still working on", async (t) => {
    const page = await started(t);
    const tab = await secondTab(page, { puzzle: EASY });
    await page.evaluate(() => {
        const { postMessage } = Worker.prototype;
        Worker.prototype.postMessage = function (message) {
            Worker.prototype.postMessage = postMessage;
            window.release = () => this.postMessage(message);
        };
    });
    await cell(page, "r1c2").click();
    await keys(page, "8");
    await put(tab, "r1c4", "9");
    await page.evaluate(() => window.release());
    await holds(tab, "r1c2", "8");
    await page.reload();
    await shows(page, "status", "46 cells to go");
    assert.equal(await cell(page, "r1c4", "9").count(), 1);
});

test("full storage is told, and deleting a game makes room for the moves", async (t) => {
    const page = await playground(t, { puzzle: HARD }, PHONE);
    await put(page, "r1c2", "1");
    await visit(page, { puzzle: EASY });
    await holds(page, "r1c1", "empty");
    await put(page, "r1c1", "4");
    assert.ok(await warning(page).isHidden());
    await page.evaluate(fillStorage);
    await put(page, "r1c2", "8");
    await shows(page, "words", "This game is not saved");
    await assertInSight(page, ".notice");
    assert.match(await warning(page).textContent(), /latest moves are not saved/);

    await lists(page, 2);
    assert.match(await rows(page).first().textContent(), /Not saved/);
    await remove(page, 1);
    assert.ok(await warning(page).isHidden());
    await page.reload();
    await resume(page, 0);
    await holds(page, "r1c2", "8");
});

test("two tabs that could not save different moves of one game keep both", async (t) => {
    const page = await started(t);
    const tab = await secondTab(page, { puzzle: EASY });
    // Each tab has its own copy of the storage, and large changes take a while to reach it.
    const length = await page.evaluate(fillStorage);
    await tab.waitForFunction((length) => localStorage.filler?.length === length, length);
    await put(page, "r1c2", "8");
    await put(tab, "r1c2", "7");
    assert.ok((await warning(page).isVisible()) && (await warning(tab).isVisible()));
    await page.evaluate(() => localStorage.removeItem("filler"));
    await press(page, "Try to save again");
    await warning(tab).waitFor({ state: "hidden" });
    await tab.reload();
    await lists(tab, 2);
    await resume(tab, 0);
    await holds(tab, "r1c2", "7");
    await resume(tab, 1);
    await holds(tab, "r1c2", "8");
});

test("without storage, games last as long as the page, which asks before it closes", async (t) => {
    const page = await open(t, "introduction.html");
    await page.addInitScript(() => {
        const refuse = () => {
            throw new DOMException("Access is denied", "SecurityError");
        };
        Object.defineProperty(window, "localStorage", { get: refuse });
    });
    await visit(page, { puzzle: EASY });
    await loaded(page);
    assert.ok(await warning(page).isHidden());
    await put(page, "r1c1", "4");
    assert.ok(await warning(page).isVisible());
    await press(page, "New puzzle");
    await shows(page, "words", "of seed");
    await resume(page, 0);
    await holds(page, "r1c1", "4");
    await holds(await shared(t, page), "r1c1", "4");

    const asked = page.waitForEvent("dialog");
    await page.close({ runBeforeUnload: true });
    const dialog = await asked;
    assert.equal(dialog.type(), "beforeunload");
    // Chromium can crash if its context is closed while it still handles the answer.
    await Promise.all([page.waitForEvent("close"), dialog.accept()]);
});

test("by keyboard, a game is resumed, or deleted after a question", async (t) => {
    const page = await started(t);
    await visit(page, { puzzle: HARD });
    await holds(page, "r1c1", "clue 4");
    await put(page, "r1c2", "1");
    await lists(page, 2);
    await keys(page, "Tab", "Tab", "Enter");
    await shows(page, "about", "Delete this game?");
    await keys(page, "Enter", "Enter", "Escape");
    assert.equal(await focused(page), "Delete");
    assert.equal(await rows(page).count(), 2);
    await keys(page, "Enter", "Shift+Tab", "Enter");
    await shows(page, "status", "1 game");
    assert.equal(await focused(page), "Resume");
    await keys(page, "Enter");
    await holds(page, "r1c1", "4");
    assert.equal(await focused(page), "Play");

    await lists(page, 1);
    await remove(page, 0);
    assert.equal(await focused(page), "No games");
    await page.reload();
    await lists(page, 0);
});

for (const colorScheme of ["light", "dark"]) {
    test(`on a phone, the list fits, and a double tap deletes nothing: ${colorScheme}`, async (t) => {
        const page = await started(t, { ...PHONE, colorScheme });
        await page.evaluate(fillStorage);
        await put(page, "r1c2", "8");
        await tap(page, "Games");
        await shows(page, "about", "47 cells to go");
        const check = async () => {
            assert.deepEqual(await page.evaluate(overflowing), []);
            const text = ".unsaved, .games :is(strong, em, .about div, button)";
            const { ratio, what } = await page.evaluate(lowestContrast, text);
            assert.ok(ratio >= 4.5, `${ratio.toFixed(2)} to 1 for ${what}`);
        };
        await check();
        await inRow(page, 0, "Delete").scrollIntoViewIfNeeded();
        const { x, y } = await inRow(page, 0, "Delete").boundingBox();
        await page.touchscreen.tap(x + 20, y + 20);
        await shows(page, "about", "Delete this game?");
        await check();
        await page.touchscreen.tap(x + 20, y + 20);
        await page.evaluate(() => localStorage.removeItem("filler"));
        await tap(page, "Try to save again");
        await tap(page, "Resume");
        await holds(page, "r1c2", "8");
        await assertInSight(page, ".board", ".pad");
    });
}

test("damaged games harm no other, and their text stays text", async (t) => {
    const markup = "<img src=x>";
    const page = await withStorage(t, {
        "sudoku-playground-games": "[null, 7, {}]",
        [`sudoku-playground-game-${HARD}`]: "{",
        [`sudoku-playground-game-${markup}`]: JSON.stringify({ rating: markup, played: 1e99 }),
        [`sudoku-playground-game-${EASY}`]: JSON.stringify({ moves: ["enter r1c1=4", markup] }),
    });
    await visit(page, { puzzle: EASY });
    await holds(page, "r1c1", "4");
    await lists(page, 2);
    await shows(page, "about", "This cannot be read");
    assert.ok((await rows(page).first().textContent()).includes(markup));
    assert.match(await rows(page).last().textContent(), /2 moves/);
    assert.equal(await page.locator(".live img").count(), 0);
    await remove(page, 0);
    assert.equal(await rows(page).count(), 1);
});

for (const isFull of [false, true]) {
    test(`what d51d4d9 stored opens whole${isFull ? ", even in full storage" : ""}`, async (t) => {
        const page = await withStorage(t, OLD.storage);
        page.on("dialog", (dialog) => dialog.accept());
        if (isFull) {
            await page.evaluate(fillStorage);
        }
        await visit(page, {});
        await shows(page, "words", OLD.explanation);
        await page.reload();
        assert.equal(await mode(page), "Explain");
        await lists(page, OLD.games.length);
        for (const [index, { board }] of OLD.games.entries()) {
            await resume(page, index);
            await showsBoard(page, board);
        }
        await press(page, "Undo");
        await showsBoard(page, OLD.lastGameAfterUndo);
        await press(page, "Enter");
        assert.equal(await page.locator(".live textarea").inputValue(), OLD.draft);

        await press(page, "Games");
        await remove(page, 1);
        await page.reload();
        await lists(page, OLD.games.length - 1);
    });
}

test("the links that d51d4d9 made show what they showed then", async (t) => {
    assert.equal(OLD.links.length, 5);
    for (const { hash, mode: wanted, board, words } of OLD.links) {
        const page = await open(t, `playground.html${hash}`);
        await shows(page, "words", words);
        if (board) {
            await showsBoard(page, board);
        }
        assert.equal(await mode(page), wanted);
    }
});

test("more than 30 games are kept, also when an old tab saves its own list", async (t) => {
    const page = await withStorage(t, OLD.storage);
    await visit(page, { puzzle: EASY });
    await showsBoard(page, OLD.games.at(-1).board);
    await page.getByLabel("Level").selectOption("beginner");
    for (let seed = 101; seed <= 131; seed++) {
        await page.getByLabel("Seed").fill(String(seed));
        await press(page, "New puzzle");
        await shows(page, "words", `of seed ${seed}.`);
        await cell(page, "r.c.", "empty").first().click();
        await keys(page, "1");
        await cell(page, "r.c.", "1").waitFor();
    }
    const list = JSON.stringify([{ puzzle: EASY, moves: ["enter r9c9=2"] }]);
    await page.evaluate((list) => localStorage.setItem("sudoku-playground-games", list), list);
    await page.reload();
    await lists(page, OLD.games.length + 31 + 1);
    await visit(page, { puzzle: EASY });
    await showsBoard(page, OLD.games.at(-1).board);
});
