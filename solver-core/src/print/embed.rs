//! The part of a font that a PDF uses, embedded as a CID font.

use std::collections::BTreeMap;

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Filter, Name, Pdf, Rect, Ref, Str};
use skrifa::MetadataProvider;
use skrifa::prelude::{LocationRef, Size};
use skrifa::raw::TableProvider;
use skrifa::string::StringId;
use subsetter::GlyphRemapper;

use super::font::{Font, FontError};

/// This mapping says that each code in the PDF's text is the number of a glyph in the subset.
const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

pub struct Subset<'a> {
    pub id: Ref,
    font: &'a Font,
    glyphs: GlyphRemapper,
    /// The code and the width of each character so far.
    used: BTreeMap<char, (u16, f32)>,
}

impl<'a> Subset<'a> {
    pub fn new(font: &'a Font, id: Ref) -> Subset<'a> {
        Subset { id, font, glyphs: GlyphRemapper::new(), used: BTreeMap::new() }
    }

    /// Returns the bytes that show `text` in the PDF, and the text's width at a font size of 1.
    pub fn encode(&mut self, text: &str) -> Result<(Vec<u8>, f32), FontError> {
        let (mut codes, mut total) = (Vec::new(), 0.0);
        for symbol in text.chars() {
            if !self.used.contains_key(&symbol) {
                let (glyph, width) = self.font.glyph(symbol)?;
                self.used.insert(symbol, (self.glyphs.remap(glyph), width));
            }
            let (code, width) = self.used[&symbol];
            codes.extend(code.to_be_bytes());
            total += width;
        }
        Ok((codes, total))
    }

    pub fn embed(self, pdf: &mut Pdf, next: &mut Ref) -> Result<(), FontError> {
        let [cid_font, descriptor, to_unicode, file] = [(); 4].map(|()| next.bump());
        let (face, name) = (self.font.face(), self.name());
        let (is_true_type, name) = (face.glyf().is_ok(), Name(name.as_bytes()));
        pdf.type0_font(self.id)
            .base_font(name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(cid_font)
            .to_unicode(to_unicode);

        let mut cid = pdf.cid_font(cid_font);
        cid.subtype(if is_true_type { CidFontType::Type2 } else { CidFontType::Type0 });
        cid.base_font(name).system_info(IDENTITY).font_descriptor(descriptor);
        if is_true_type {
            cid.cid_to_gid_map_predefined(Name(b"Identity"));
        }
        // This map lets a reader search and copy the text.
        let (mut widths, mut characters) =
            (cid.widths(), UnicodeCmap::new(Name(b"Custom"), IDENTITY));
        let by_code: BTreeMap<_, _> =
            self.used.iter().map(|(symbol, (code, width))| (code, (symbol, width))).collect();
        for (code, (symbol, width)) in by_code {
            widths.consecutive(*code, [1000.0 * width]);
            characters.pair(*code, *symbol);
        }
        drop(widths);
        drop(cid);
        pdf.cmap(to_unicode, &characters.finish());

        let metrics = face.metrics(Size::new(1000.0), LocationRef::default());
        let bounds = metrics.bounds.unwrap_or_default();
        let mut about = pdf.font_descriptor(descriptor);
        about.name(name).flags(FontFlags::SYMBOLIC).italic_angle(metrics.italic_angle);
        about.bbox(Rect::new(bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max));
        about.ascent(metrics.ascent).descent(metrics.descent);
        // PDF requires the width of the letters' stems, but uses it only to choose a substitute for
        // a missing font.
        about.cap_height(metrics.cap_height.unwrap_or(metrics.ascent)).stem_v(80.0);
        if is_true_type {
            about.font_file2(file)
        } else {
            about.font_file3(file)
        };
        drop(about);

        let data =
            subsetter::subset(&self.font.data, 0, &self.glyphs).or(Err(FontError::Unreadable))?;
        let packed = compressed(&data);
        let mut stream = pdf.stream(file, &packed);
        stream.filter(Filter::FlateDecode);
        match is_true_type {
            true => stream.pair(Name(b"Length1"), data.len() as i32),
            false => stream.pair(Name(b"Subtype"), Name(b"OpenType")),
        };
        Ok(())
    }

    /// Returns the subset's name: six capital letters that identify this subset, a `+`, and the
    /// font's name. The PDF standard requires this form.
    fn name(&self) -> String {
        let hash = self.used.keys().fold(self.id.get() as u64, |hash, &symbol| {
            hash.wrapping_mul(31).wrapping_add(symbol.into())
        });
        let tag = (0..6).map(|place| char::from(b'A' + (hash / 26_u64.pow(place) % 26) as u8));
        let names = self.font.face().localized_strings(StringId::POSTSCRIPT_NAME);
        let name = names.english_or_first().map_or("Font".to_string(), |name| name.to_string());
        tag.chain(['+']).chain(name.chars().filter(char::is_ascii_graphic).take(63)).collect()
    }
}

pub fn compressed(bytes: &[u8]) -> Vec<u8> {
    miniz_oxide::deflate::compress_to_vec_zlib(bytes, 6)
}
