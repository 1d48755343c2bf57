//! A drawing as SVG.

use super::canvas::Drawing;
use super::shape::{Ink, Paint, Shape, Tone};

impl Drawing {
    /// Returns the drawing as a complete SVG document. On its own, it is black on white. If you
    /// paste it into a web page, it uses that page's text and background colours.
    pub fn to_svg(&self) -> String {
        let [width, height] = [self.size.0, self.size.1].map(rounded);
        let shapes: String = self.shapes.chunk_by(|a, b| a.tone() == b.tone()).map(layer).collect();
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\" \
             font-family=\"Helvetica, Arial, sans-serif\" fill=\"currentColor\" \
             text-anchor=\"middle\">\n\
             <style>svg:root{{background:#fff;color:#000}}</style>\n{shapes}</svg>\n"
        )
    }
}

/// Shapes of one tone are made translucent together, so that they are no darker where they overlap.
fn layer(shapes: &[Shape]) -> String {
    let elements: String = shapes.iter().map(element).collect();
    match shapes[0].tone() {
        Tone::Solid => elements,
        tone => format!("<g opacity=\"{}\">\n{elements}</g>\n", tone.opacity()),
    }
}

fn element(shape: &Shape) -> String {
    let flag = |is_set: bool, attribute| if is_set { attribute } else { "" };
    match *shape {
        Shape::Line { from, to, width, ink, dashed } => {
            let [x1, y1, x2, y2, width] = [from.0, from.1, to.0, to.1, width].map(rounded);
            let (colour, dashes) = (colour(ink), flag(dashed, " stroke-dasharray=\"4 3\""));
            format!(
                "<path d=\"M{x1} {y1}L{x2} {y2}\" stroke=\"{colour}\" \
                 stroke-width=\"{width}\"{dashes}/>\n"
            )
        }
        Shape::Tint { corner, size, ink } => {
            let [x, y, width, height] = [corner.0, corner.1, size.0, size.1].map(rounded);
            let (colour, opacity) = (colour(ink), if ink == Ink::Grey { 0.18 } else { 0.5 });
            format!(
                "<rect x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" \
                 fill=\"{colour}\" opacity=\"{opacity}\"/>\n"
            )
        }
        Shape::Path { ref points, paint, ink, .. } => {
            let points: Vec<_> =
                points.iter().map(|&(x, y)| format!("{} {}", rounded(x), rounded(y))).collect();
            format!("<path d=\"M{}\" {}/>\n", points.join("L"), painted(paint, ink))
        }
        Shape::Circle { centre, radius, paint, ink, .. } => {
            let [x, y, radius] = [centre.0, centre.1, radius].map(rounded);
            format!("<circle cx=\"{x}\" cy=\"{y}\" r=\"{radius}\" {}/>\n", painted(paint, ink))
        }
        Shape::Text { at, size, ink, bold, centred, ref text } => {
            let [x, y, size] = [at.0, at.1, size].map(rounded);
            let fill = if ink == Ink::Plain {
                String::new()
            } else {
                format!(" fill=\"{}\"", colour(ink))
            };
            let (weight, anchor) =
                (flag(bold, " font-weight=\"bold\""), flag(!centred, " text-anchor=\"start\""));
            format!(
                "<text x=\"{x}\" y=\"{y}\" font-size=\"{size}\"{fill}{weight}{anchor}>{}</text>\n",
                escape_xml(text)
            )
        }
    }
}

fn painted(paint: Paint, ink: Ink) -> String {
    match paint {
        Paint::Fill => format!("fill=\"{}\"", colour(ink)),
        Paint::Stroke(width) => format!(
            "fill=\"none\" stroke=\"{}\" stroke-width=\"{}\" stroke-linecap=\"round\" \
             stroke-linejoin=\"round\"",
            colour(ink),
            rounded(width)
        ),
    }
}

fn colour(ink: Ink) -> String {
    let [red, green, blue] = ink.rgb();
    if ink == Ink::Plain {
        "currentColor".to_string()
    } else {
        format!("#{red:02x}{green:02x}{blue:02x}")
    }
}

/// Rounds to one decimal place. That is finer than any printer, and gives the same result on every
/// platform.
fn rounded(value: f32) -> f32 {
    (value * 10.0).round() / 10.0
}

/// Text for XML. Control characters, which XML cannot hold at all, become U+FFFD.
fn escape_xml(text: &str) -> String {
    let is_forbidden =
        |symbol: char| symbol.is_control() || matches!(symbol, '\u{fffe}' | '\u{ffff}');
    quick_xml::escape::escape(text.replace(is_forbidden, "\u{fffd}")).into_owned()
}
