// What a player does and sees in the playground.

import assert from "node:assert/strict";
import { loaded, open, press } from "./browser.js";

/**
 * Finds a cell by its name. If `what` is given, such as `clue 3` or `marks 4 5`, the cell matches
 * only while it holds that.
 */
export const cell = (page, name, what = ".*") => page.getByLabel(new RegExp(`^${name}, ${what}$`));
export const holds = (page, name, what) => cell(page, name, what).waitFor();
export const words = (page) => page.locator(".live .words").textContent();
export const mode = (page) => page.locator(".tabs [aria-pressed=true]").textContent();
export const tap = (page, name) =>
    page.locator(".live").getByRole("button", { name, exact: true }).tap();

export async function keys(page, ...names) {
    for (const name of names) {
        await page.keyboard.press(name);
    }
}

export async function playground(t, link = {}, options = {}) {
    const page = await open(t, `playground.html#${new URLSearchParams(link)}`, options);
    await loaded(page);
    return page;
}

export async function shareLink(page) {
    await press(page, "Share");
    return page.getByLabel("Link", { exact: true }).inputValue();
}

export const shared = async (t, page) => open(t, await shareLink(page));

/** Checks that each of these elements is fully on the screen, and not hidden by the menu bar. */
export async function assertInSight(page, ...selectors) {
    const menu = await page.locator("#mdbook-menu-bar").boundingBox();
    for (const selector of selectors) {
        const { y, height } = await page.locator(selector).boundingBox();
        assert.ok(y >= Math.max(0, menu.y + menu.height) - 1, `${selector} is above the screen`);
        assert.ok(y + height <= page.viewportSize().height + 1, `${selector} is below the screen`);
    }
}
