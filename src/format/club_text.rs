//! A club's own text: from Markdown to headings, paragraphs and lists of plain text.
//!
//! No HTML is ever made of it. A page draws these parts, so a feed from anywhere is safe to show.

use pulldown_cmark::{Event, Parser, Tag, TagEnd};
use serde::{Deserialize, Serialize};

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Block {
    pub kind: BlockKind,
    pub spans: Vec<Span>,
}

#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum BlockKind {
    Heading,
    /// Any heading under the second level.
    Subheading,
    Paragraph,
    Bullet,
    /// An item of a numbered list.
    Numbered(u32),
}

#[derive(Clone, PartialEq, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Span {
    pub text: String,
    pub is_bold: bool,
    pub is_italic: bool,
    pub link: Option<String>,
}

impl Span {
    /// Only a link to a page, an e-mail address or a phone number is followed.
    pub fn safe_link(&self) -> Option<&str> {
        let starts = ["https://", "http://", "mailto:", "tel:"];
        let link = self.link.as_deref()?;
        starts
            .iter()
            .any(|start| link.starts_with(start))
            .then_some(link)
    }
}

#[derive(Default)]
struct Reader {
    blocks: Vec<Block>,
    /// For each list that is open, the number of its next item if it has numbers.
    lists: Vec<Option<u64>>,
    bold_depth: u32,
    italic_depth: u32,
    link: Option<String>,
}

impl Reader {
    fn begin(&mut self, kind: BlockKind) {
        // An item's first paragraph is the item itself.
        let is_open = self.blocks.last().is_some_and(|last| last.spans.is_empty());
        if !(is_open && kind == BlockKind::Paragraph) {
            let spans = Vec::new();
            self.blocks.push(Block { kind, spans });
        }
    }

    fn begin_item(&mut self) {
        let number = self.lists.last_mut().and_then(Option::as_mut);
        let kind = number.map_or(BlockKind::Bullet, |next| {
            *next += 1;
            BlockKind::Numbered((*next - 1) as u32)
        });
        self.begin(kind);
    }

    fn add(&mut self, text: &str) {
        let span = Span {
            text: text.into(),
            is_bold: self.bold_depth > 0,
            is_italic: self.italic_depth > 0,
            link: self.link.clone(),
        };
        let Some(block) = self.blocks.last_mut() else {
            return;
        };
        let look = |span: &Span| (span.is_bold, span.is_italic, span.link.clone());
        match block.spans.last_mut() {
            Some(last) if look(last) == look(&span) => last.text += text,
            _ => block.spans.push(span),
        }
    }
}

/// HTML and code stay as they were typed, a picture gives its description, and a list within a list
/// is not indented. A new line stays one, as people who do not know Markdown expect.
pub fn read(markdown: &str) -> Vec<Block> {
    let mut reader = Reader::default();
    for event in Parser::new(markdown) {
        match event {
            Event::Start(Tag::Heading { level, .. }) => reader.begin(match level as usize {
                ..=2 => BlockKind::Heading,
                _ => BlockKind::Subheading,
            }),
            Event::Start(Tag::Paragraph | Tag::CodeBlock(_) | Tag::HtmlBlock) => {
                reader.begin(BlockKind::Paragraph);
            }
            Event::Start(Tag::List(first)) => reader.lists.push(first),
            Event::End(TagEnd::List(_)) => _ = reader.lists.pop(),
            Event::Start(Tag::Item) => reader.begin_item(),
            Event::Start(Tag::Strong) => reader.bold_depth += 1,
            Event::End(TagEnd::Strong) => reader.bold_depth -= 1,
            Event::Start(Tag::Emphasis) => reader.italic_depth += 1,
            Event::End(TagEnd::Emphasis) => reader.italic_depth -= 1,
            Event::Start(Tag::Link {
                link_type,
                dest_url,
                ..
            }) => {
                let is_email = link_type == pulldown_cmark::LinkType::Email;
                let scheme = if is_email { "mailto:" } else { "" };
                reader.link = Some(format!("{scheme}{dest_url}"));
            }
            Event::End(TagEnd::Link) => reader.link = None,
            Event::Text(text) | Event::Code(text) | Event::Html(text) | Event::InlineHtml(text) => {
                reader.add(&text);
            }
            Event::SoftBreak | Event::HardBreak => reader.add("\n"),
            _ => {}
        }
    }
    reader.blocks.retain(|block| !block.spans.is_empty());
    reader.blocks
}

#[cfg(test)]
mod tests {
    use super::BlockKind::*;
    use super::*;

    fn outline(markdown: &str) -> Vec<(BlockKind, String)> {
        let text = |block: &Block| block.spans.iter().map(|span| &span.text[..]).collect();
        read(markdown)
            .iter()
            .map(|block| (block.kind, text(block)))
            .collect()
    }

    #[test]
    fn headings_questions_and_lists_are_read() {
        let markdown = "# Preguntas\n### ¿Cuenta?\nSí.\nToda.\n\n- a\n\n- b\n\n3. c\n   - d\n4. e";
        let expected = [
            (Heading, "Preguntas"),
            (Subheading, "¿Cuenta?"),
            (Paragraph, "Sí.\nToda."),
            (Bullet, "a"),
            (Bullet, "b"),
            (Numbered(3), "c"),
            (Bullet, "d"),
            (Numbered(4), "e"),
        ];
        assert_eq!(
            outline(markdown),
            expected.map(|(kind, text)| (kind, text.into()))
        );
    }

    #[test]
    fn html_stays_text_and_a_picture_is_not_fetched() {
        let markdown = "<script>x()</script>\n\na <b>b</b> ![crest](https://a.test/c.png)";
        let expected = ["<script>x()</script>\n", "a <b>b</b> crest"];
        assert_eq!(
            outline(markdown),
            expected.map(|text| (Paragraph, text.into()))
        );
        assert_eq!(read(markdown)[1].spans[0].link, None);
    }

    #[test]
    fn only_web_mail_and_phone_links_are_followed() {
        let markdown = "[**a**](https://a.test)[*b*](javascript:x())[c](data:text/html,x)[d](//e.test)<f@g.test>";
        let spans = &read(markdown)[0].spans;
        let links: Vec<_> = spans.iter().map(Span::safe_link).collect();
        assert_eq!(
            links,
            [
                Some("https://a.test"),
                None,
                None,
                None,
                Some("mailto:f@g.test")
            ]
        );
        assert!(spans[0].is_bold && spans[1].is_italic && !spans[1].is_bold);
    }
}
