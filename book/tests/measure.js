// Functions that measure what the reader sees. Each one runs inside a page, so it cannot use
// anything that is defined outside its own body.

/**
 * Finds the text with the lowest contrast, as WCAG defines it, among the elements that `selector`
 * matches. Returns the ratio and a description of that text. In a picture, each tint under the
 * middle of the text counts as background.
 */
export function lowestContrast(selector) {
    const parse = (colour) => {
        const [red, green, blue, alpha = 1] = colour.match(/[\d.]+/g).map(Number);
        // A mixed colour comes as `color(srgb …)`, with channels from 0 to 1.
        const scale = colour.startsWith("color(") ? 255 : 1;
        return [red * scale, green * scale, blue * scale, alpha];
    };
    const over = (under, [red, green, blue, alpha], opacity = 1) =>
        [red, green, blue].map((top, at) => under[at] + (top - under[at]) * alpha * opacity);
    const linear = (channel) =>
        channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4;
    const luminance = (colour) =>
        [0.2126, 0.7152, 0.0722].reduce(
            (sum, weight, at) => sum + weight * linear(colour[at] / 255),
            0,
        );
    const paint = (under, shape) => {
        const { fill, fillOpacity, opacity } = getComputedStyle(shape);
        return fill === "none" ? under : over(under, parse(fill), fillOpacity * opacity);
    };
    const remembered = (measure, known = new Map()) => {
        return (key) => known.get(key) ?? known.set(key, measure(key)).get(key);
    };

    // A printer leaves out the backgrounds of boxes.
    const isPrint = matchMedia("print").matches;
    const background = remembered((box) =>
        box && !isPrint
            ? over(background(box.parentElement), parse(getComputedStyle(box).backgroundColor))
            : [255, 255, 255],
    );
    const tints = remembered((svg) =>
        [...svg.querySelectorAll(":scope > rect")].map((rect) => [rect, rect.getBBox()]),
    );

    let lowest;
    for (const text of document.querySelectorAll(selector)) {
        let under = background(text.parentElement);
        let ink;
        if (text instanceof SVGElement) {
            const box = text.getBBox();
            const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
            for (const [rect, { x: left, y: top, width, height }] of tints(text.parentElement)) {
                if (x > left && x < left + width && y > top && y < top + height) {
                    under = paint(under, rect);
                }
            }
            ink = paint(under, text);
        } else {
            under = background(text);
            ink = over(under, parse(getComputedStyle(text).color));
        }
        const [dark, light] = [under, ink].map(luminance).sort((a, b) => a - b);
        const ratio = (light + 0.05) / (dark + 0.05);
        if (!(lowest?.ratio <= ratio)) {
            const where = text.closest("figure")?.firstElementChild.ariaLabel ?? text.tagName;
            lowest = { ratio, what: `"${text.textContent.slice(0, 40)}" in ${where}` };
        }
    }
    return lowest;
}

/**
 * Returns, for each picture, the size of its smallest text in screen pixels, and the shapes that
 * are cut off at its left or right side.
 */
export function pictures() {
    return [...document.querySelectorAll("figure svg, .picture svg")].map((svg) => {
        const texts = [...svg.querySelectorAll("text")];
        const size = (text) => parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a;
        const frame = svg.getBoundingClientRect();
        const isCut = (shape) => {
            const { left, right } = shape.getBoundingClientRect();
            return left < frame.left - 1 || right > frame.right + 1;
        };
        return {
            name: svg.closest("figure, .live").querySelector("[role=img], .cells").ariaLabel,
            smallest: Math.min(...texts.map(size)),
            cut: [...svg.querySelectorAll("text, rect, path")]
                .filter(isCut)
                .map((shape) => shape.outerHTML),
        };
    });
}

/** The elements whose content is too wide for them and can neither scroll nor be clipped. */
export function overflowing() {
    const main = document.querySelector("main");
    const isWide = (box) =>
        box.scrollWidth > box.clientWidth + 1 && getComputedStyle(box).overflowX === "visible";
    return [main, ...main.querySelectorAll("p, li, pre, figure, details, div")]
        .filter(isWide)
        .map((box) => `${box.tagName} ${box.textContent.trim().slice(0, 60)}`);
}
