//! The page of a club's own text and questions.

use crate::format::club_text::{Block, BlockKind, Span};
use crate::web::app::prelude::*;

pub fn page() -> AnyView {
    let feed = site::feed();
    let blocks = feed.as_ref().map_or(&[][..], |feed| &feed.whole.about_page);
    let body = match blocks {
        [] => info(t!("about-none")),
        _ => text(blocks),
    };
    view! {
        <div class="narrow-page centred">
            <PageHeader title=t!("about-title") />
            <Card>{body}</Card>
        </div>
    }
    .into_any()
}

fn span(span: &Span) -> AnyView {
    let mut shown = span.text.clone().into_any();
    if span.is_italic {
        shown = view! { <em>{shown}</em> }.into_any();
    }
    if span.is_bold {
        shown = view! { <b>{shown}</b> }.into_any();
    }
    match span.safe_link().map(String::from) {
        Some(href) => view! {
            <a href=href rel="noopener noreferrer">
                {shown}
            </a>
        }
        .into_any(),
        None => shown,
    }
}

pub fn text(blocks: &[Block]) -> AnyView {
    let content = |block: &Block| each(&block.spans, span);
    let is_one_list = |one: &Block, next: &Block| match (one.kind, next.kind) {
        (BlockKind::Numbered(one), BlockKind::Numbered(next)) => one.checked_add(1) == Some(next),
        (one, next) => one == BlockKind::Bullet && next == BlockKind::Bullet,
    };
    // No level of heading is skipped under the page's own.
    let mut has_heading = false;
    let part = |blocks: &[Block]| {
        let items = || each(blocks, |item| view! { <li>{content(item)}</li> });
        let first = &blocks[0];
        has_heading |= first.kind == BlockKind::Heading;
        match first.kind {
            BlockKind::Subheading if has_heading => view! { <h3>{content(first)}</h3> }.into_any(),
            BlockKind::Heading | BlockKind::Subheading => {
                view! { <h2>{content(first)}</h2> }.into_any()
            }
            BlockKind::Paragraph => view! { <p>{content(first)}</p> }.into_any(),
            BlockKind::Bullet => view! { <ul class="bullets">{items()}</ul> }.into_any(),
            BlockKind::Numbered(start) => view! {
                <ol class="bullets" start=start>
                    {items()}
                </ol>
            }
            .into_any(),
        }
    };
    block(
        "club-text",
        blocks.chunk_by(is_one_list).map(part).collect::<Vec<_>>(),
    )
}
