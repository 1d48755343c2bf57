// How a page behaves while its live parts load, and when they cannot be loaded.

import assert from "node:assert/strict";
import { test } from "node:test";
import { absent, loaded, open, pagesWith, PHONE } from "./browser.js";

const top = (page) => page.$eval(":target", (target) => target.getBoundingClientRect().top);

/**
 * Opens a page, and delays its requests for the engine. Calling `release` passes those requests to
 * `handle`.
 */
async function openHeld(t, address, options, handle) {
    let release;
    const promise = new Promise((resolve) => (release = resolve));
    const engine = (route) => promise.then(() => handle(route));
    const page = await open(t, address, { ...options, engine });
    await page.evaluate(() => document.fonts.ready);
    return { page, release };
}

/** Checks that the link's target is just under the menu bar, or as near as the page can scroll. */
async function assertOnTarget(page) {
    const isAtEnd = await page.evaluate(
        () => scrollY + innerHeight >= document.documentElement.scrollHeight - 2,
    );
    const at = await top(page);
    const lowest = isAtEnd ? page.viewportSize().height - 50 : 80;
    assert.ok(at >= 0 && at <= lowest, `${page.url()} is ${at} px down`);
}

for (const [screen, options] of Object.entries({ desktop: {}, phone: PHONE })) {
    test(`a link lands on its target, and the engine's coming moves nothing: ${screen}`, async (t) => {
        for (const file of [...pagesWith('class="live"'), "print.html"]) {
            const anchor = { "print.html": "#further-reading", "playground.html": "#playground" };
            const address = file + (anchor[file] ?? "#your-task");
            const { page, release } = await openHeld(t, address, options, (route) =>
                route.continue(),
            );
            await page.getByRole("main").locator(".live:not([hidden])").first().waitFor({
                state: "attached",
            });
            const height = () => page.$eval("main", (main) => main.offsetHeight);
            const before = await height();
            release();
            await loaded(page);
            await assertOnTarget(page);
            assert.equal(await height(), before, address);
            await page.close();
        }
    });
}

test("a reload below a stepper keeps the reader's place", async (t) => {
    for (const [address, options] of [
        ["course/12-backtracking.html", {}],
        ["course/16-naked-singles.html#your-task", PHONE],
    ]) {
        const page = await open(t, address, options);
        await loaded(page);
        // Delay the steppers' script until the browser has restored the scroll position.
        await page.route("**/live/main.js", async (route) => {
            await page.waitForFunction(() => document.readyState === "complete");
            await route.continue();
        });
        const place = () => page.$eval("#your-task", (task) => task.getBoundingClientRect().top);
        await page.evaluate((distance) => scrollBy(0, distance), (await place()) + 200);
        const before = await place();
        await page.reload();
        await loaded(page);
        assert.ok(Math.abs((await place()) - before) < 2, `${before} became ${await place()}`);
    }
});

test("without the engine, the room is given back and the link stays on target", async (t) => {
    const { page, release } = await openHeld(
        t,
        "course/12-backtracking.html#your-task",
        {},
        absent,
    );
    await page.locator(".live[aria-busy=true]").waitFor({ state: "attached" });
    release();
    await page.locator(".live[hidden]").waitFor({ state: "attached" });
    await assertOnTarget(page);
});

test("without JavaScript or the engine, the figures stay and no box is left", async (t) => {
    for (const options of [{ javaScriptEnabled: false }, { engine: absent }]) {
        for (const [address, kept] of [
            ["course/20-solve.html", "figure svg"],
            ["course/27-race.html", "figure svg"],
            ["playground.html", options.engine ? ".engine-failed" : ".without-engine"],
        ]) {
            const page = await open(t, address, options);
            if (options.engine) {
                await page.locator(".live[aria-busy=false]").waitFor({ state: "attached" });
            }
            assert.ok(await page.locator(kept).isVisible());
            assert.equal(await page.locator(".live").boundingBox(), null);
        }
    }
});
