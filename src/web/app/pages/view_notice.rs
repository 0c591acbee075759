//! The warning on a page that shows an earlier month, or other rules than the club's.

use crate::web::app::prelude::*;

#[component]
pub fn ViewNotice(source: Source, route: Route) -> impl IntoView {
    live(move || {
        let View {
            rules, month, day, ..
        } = route::view(source);
        // An open file has no rules of its own to depart from.
        let rules = rules.filter(|_| source != Source::File);
        let sentences = [
            month.map(|month| msg!("view-month", month = month)),
            day.filter(|_| month.is_none())
                .map(|day| msg!("view-day", day = day)),
            rules.map(|rules| msg!("view-rules", rules = language::label(&rules))),
        ];
        let sentences: Vec<String> = sentences.iter().flatten().map(language::text).collect();
        let mut usual = route::params();
        usual.remove(link::MONTH);
        usual.remove(link::AS_OF);
        if rules.is_some() {
            usual.remove(link::RULES);
        }
        (!sentences.is_empty()).then(|| {
            view! {
                <p class="notice warning" data-testid="view">
                    {sentences.join(" ")}
                    " "
                    <span class="screen">
                        <Link href=route.link(&usual) label=t!("view-usual") />
                    </span>
                </p>
            }
        })
    })
}
