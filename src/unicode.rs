//! Unicode's normal forms. The page takes them from the browser, since their tables are 70 KB gzipped.

pub use source::{composed, without_marks};

#[cfg(all(feature = "app", target_family = "wasm"))]
mod source {
    use js_sys::{JsString, RegExp};

    pub fn composed(text: &str) -> String {
        JsString::from(text).normalize("NFC").into()
    }

    pub fn without_marks(text: &str) -> String {
        let decomposed = JsString::from(text).normalize("NFD");
        let marks = RegExp::new(r"\p{M}", "gu");
        decomposed.replace_by_pattern(&marks, "").into()
    }
}

#[cfg(not(all(feature = "app", target_family = "wasm")))]
mod source {
    use unicode_normalization::UnicodeNormalization;
    use unicode_normalization::char::{decompose_canonical, is_combining_mark};

    /// NFC.
    pub fn composed(text: &str) -> String {
        text.nfc().collect()
    }

    /// NFD, without accents and other combining marks.
    pub fn without_marks(text: &str) -> String {
        let mut plain = String::with_capacity(text.len());
        for c in text.chars() {
            if c.is_ascii() {
                plain.push(c);
            } else {
                decompose_canonical(c, |part| {
                    plain.extend((!is_combining_mark(part)).then_some(part))
                });
            }
        }
        plain
    }
}
