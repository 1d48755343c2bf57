// Brings a page's steppers and playground to life. If that fails, they stay hidden, and the page is whole.
if (document.querySelector(".live")) {
    const script = /** @type {HTMLScriptElement} */ (document.currentScript);
    import(new URL("../live/main.js", script.src).href).catch((error) => {
        console.warn(error);
        document.querySelector(".engine-failed")?.removeAttribute("hidden");
    });
}

// The arrow keys scroll a figure, listing or table that is too wide, where mdBook would turn the page.
document.querySelector("main")?.addEventListener("keydown", (event) => {
    const box = /** @type {Element} */ (event.target);
    if (event.key.startsWith("Arrow") && box.scrollWidth > box.clientWidth) {
        event.stopPropagation();
    }
});
