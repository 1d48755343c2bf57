// Brings a page's steppers and playground to life. If that fails, they stay hidden, and the page is whole.
if (document.querySelector(".live")) {
    const script = /** @type {HTMLScriptElement} */ (document.currentScript);
    const shown = import(new URL("../live/main.js", script.src).href).catch((error) => {
        console.warn(error);
        document.querySelector(".engine-failed")?.removeAttribute("hidden");
    });
    keepPlaceOnReload(shown);
}

/**
 * After a reload, the browser scrolls to the old position before the steppers have taken their
 * room, so everything below a stepper moves. This notes which block of the page was at the top of
 * the window, and puts that block back there.
 * @param {Promise<unknown>} shown settles when the steppers have their room
 */
async function keepPlaceOnReload(shown) {
    const key = `place in ${location.pathname}`;
    const blocks = [...document.querySelectorAll("main > *")];
    addEventListener("pagehide", () => {
        const index = blocks.findIndex((block) => block.getBoundingClientRect().bottom > 0);
        const top = blocks[index]?.getBoundingClientRect().top;
        try {
            sessionStorage.setItem(key, JSON.stringify({ index, top }));
        } catch {
            // Where storage is refused, the browser's own position has to do.
        }
    });

    const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
        performance.getEntriesByType("navigation")
    );
    let isWanted = visit?.type === "reload" || visit?.type === "back_forward";
    // A reader who has started to scroll must not be pulled back.
    for (const name of ["wheel", "pointerdown", "keydown"]) {
        addEventListener(name, () => (isWanted = false), { once: true, capture: true });
    }
    await Promise.all([shown, new Promise((resolve) => addEventListener("load", resolve))]);
    await document.fonts.ready;
    try {
        const { index, top } = JSON.parse(sessionStorage.getItem(key) ?? "{}");
        if (isWanted && blocks[index]) {
            scrollBy(0, blocks[index].getBoundingClientRect().top - top);
        }
    } catch {
        // The same holds here.
    }
}

// The arrow keys scroll a figure, listing or table that is too wide, where mdBook would turn the page.
document.querySelector("main")?.addEventListener("keydown", (event) => {
    const box = /** @type {Element} */ (event.target);
    if (event.key.startsWith("Arrow") && box.scrollWidth > box.clientWidth) {
        event.stopPropagation();
    }
});

// On the playground's page, an arrow key is meant for the board. It must not turn the page, even
// while the engine loads, or after a click beside the board.
if (document.querySelector('.live[data-kind="playground"]')) {
    document.body.addEventListener("keydown", (event) => {
        if (event.key === "ArrowLeft" || event.key === "ArrowRight") {
            event.stopPropagation();
        }
    });
}
