// Small helpers for the page.

/**
 * A new element. Strings among its children become text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties = {}, ...children) {
    const element = document.createElement(tag);
    Object.assign(element, properties);
    element.append(...children);
    return element;
}

/**
 * @param {string} label
 * @param {() => void} onclick
 */
export function button(label, onclick) {
    return make("button", { type: "button", onclick }, label);
}

/** @param {(Node | string)[]} children */
export function bar(...children) {
    return make("div", { className: "bar" }, ...children);
}

/**
 * A bar of buttons in which the last one chosen stays pressed. The first starts as pressed.
 * @param {Record<string, string>} values by label
 * @param {(value: string) => void} onchoose
 */
export function choices(values, onchoose) {
    /** @param {number} chosen */
    const press = (chosen) =>
        buttons.forEach((choice, index) => (choice.ariaPressed = String(index === chosen)));
    const buttons = Object.entries(values).map(([label, value], index) =>
        button(label, () => {
            press(index);
            onchoose(value);
        }),
    );
    press(0);
    return { element: bar(...buttons), release: () => press(-1) };
}

/** @param {unknown} error */
export function message(error) {
    return error instanceof Error ? error.message : String(error);
}

/**
 * Puts a picture in a box. The SVG is safe to insert, because the engine drew it and it contains no
 * text that the reader wrote.
 * @param {HTMLElement} box
 * @param {string} svg
 */
export function draw(box, svg) {
    box.replaceChildren(new DOMParser().parseFromString(svg, "image/svg+xml").documentElement);
}

/**
 * Whether a key was pressed in a form field, which needs the key itself.
 * @param {KeyboardEvent} event
 */
function isInField({ target }) {
    return /** @type {Element} */ (target).matches("input:not([type=checkbox]), select, textarea");
}

/**
 * Passes the key presses inside `root` to `onkey`, except those in a form field. If `onkey` returns
 * true, it has used the key, and neither the page nor the browser acts on that key.
 * @param {HTMLElement} root
 * @param {(event: KeyboardEvent) => boolean} onkey
 */
export function listen(root, onkey) {
    root.addEventListener("keydown", (event) => {
        if (!isInField(event) && onkey(event)) {
            event.preventDefault();
            event.stopPropagation();
        }
    });
}
