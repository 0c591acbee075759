//! The "More" menu, which holds what is seldom used, and the panel that its tools open in.

use std::sync::Arc;

use leptos::html;
use leptos::prelude::*;

use super::{Button, Card, Dialog, Icon, Look, each, icon, icons, when, when_some};
use crate::web::app::{browser, route};

pub struct MenuItem {
    icon: Icon,
    label: String,
    on_press: Box<dyn Fn()>,
}

impl MenuItem {
    pub fn new(icon: Icon, label: String, on_press: impl Fn() + 'static) -> MenuItem {
        MenuItem {
            icon,
            label,
            on_press: Box::new(on_press),
        }
    }

    pub fn link(icon: Icon, label: String, href: String) -> MenuItem {
        MenuItem::new(icon, label, move || route::go(&href))
    }
}

/// `items` is asked each time that the menu opens. The menu of one row has that row's `subject`,
/// and no room for the word on its button.
pub fn menu(
    subject: Option<Signal<String>>,
    items: impl Fn() -> Vec<MenuItem> + Send + 'static,
) -> AnyView {
    boxed_menu(subject, Box::new(items))
}

fn boxed_menu(
    subject: Option<Signal<String>>,
    items: Box<dyn Fn() -> Vec<MenuItem> + Send>,
) -> AnyView {
    let is_open = RwSignal::new(false);
    let opener = NodeRef::<html::Button>::new();
    let name = move || Some(t!("labelled", label = msg!("more"), text = subject?.get()));
    let list = move || {
        let element = NodeRef::<html::Dialog>::new();
        Effect::new(move || {
            if let Some((dialog, opener)) = element.get().zip(opener.get()) {
                place_under(&dialog, &opener);
            }
        });
        // Closing gives the focus back to the menu's button, before the item can move it on.
        let close = move || {
            if let Some(dialog) = element.get_untracked() {
                dialog.close();
            }
            is_open.set(false);
        };
        let item = move |MenuItem {
                             icon,
                             label,
                             on_press,
                         }| {
            let on_press = move || {
                close();
                on_press();
            };
            view! { <Button look=Look::Quiet icon label on_press /> }
        };
        let title = subject.map(|subject| view! { <h2 translate="no">{subject.get()}</h2> });
        let items = each(items(), item);
        let on_close = Callback::new(move |()| is_open.set(false));
        view! {
            <Dialog class="menu" label=t!("more") element on_close>
                {title}
                {items}
                <Button look=Look::Quiet icon=icons::LuX label=t!("close") on_press=close />
            </Dialog>
        }
    };
    view! {
        <button
            type="button"
            class=if subject.is_some() { "icon-button screen" } else { "button" }
            node_ref=opener
            aria-haspopup="dialog"
            aria-label=name
            on:click=move |_| is_open.set(true)
        >
            {icon(icons::LuEllipsis)}
            {subject.is_none().then(|| t!("more"))}
        </button>
        {when(is_open, list)}
    }
    .into_any()
}

/// The style reads these on a desktop. A phone has the menu at the foot of its screen.
fn place_under(menu: &web_sys::HtmlElement, opener: &web_sys::HtmlElement) {
    let corner = opener.get_bounding_client_rect();
    let place = format!(
        "--top:{}px;--right:calc(100% - {}px)",
        corner.bottom() as i32,
        corner.right() as i32
    );
    menu.style().set_css_text(&place);
}

#[derive(Clone)]
struct Tool {
    title: String,
    draw: Arc<dyn Fn() -> AnyView + Send + Sync>,
}

/// A place in the page for one tool at a time. It is no dialog, so the page and Undo stay in reach.
#[derive(Clone, Copy)]
pub struct Panel(RwSignal<Option<Tool>>);

impl Panel {
    pub fn new() -> Panel {
        Panel(RwSignal::new(None))
    }

    /// An item of a menu, which opens its tool here.
    pub fn item(
        self,
        icon: Icon,
        title: String,
        draw: impl Fn() -> AnyView + Send + Sync + 'static,
    ) -> MenuItem {
        self.tool_item(
            icon,
            Tool {
                title,
                draw: Arc::new(draw),
            },
        )
    }

    fn tool_item(self, icon: Icon, tool: Tool) -> MenuItem {
        MenuItem::new(icon, tool.title.clone(), move || {
            self.open_tool(tool.clone())
        })
    }

    pub fn open(self, title: String, draw: impl Fn() -> AnyView + Send + Sync + 'static) {
        self.open_tool(Tool {
            title,
            draw: Arc::new(draw),
        });
    }

    fn open_tool(self, tool: Tool) {
        self.0.set(Some(tool));
        browser::focus("panel");
        browser::bring_into_view("#panel");
        // A tool that is taller than the screen shows its top.
        browser::bring_into_view("#panel .card-head");
    }

    pub fn close(self) {
        self.0.set(None);
    }

    pub fn view(self) -> AnyView {
        when_some(self.0, move |Tool { title, draw }| {
            let action = close_button(move || self.close());
            view! {
                <div id="panel" class="screen" tabindex="-1">
                    <Card title action>
                        {draw()}
                    </Card>
                </div>
            }
        })
    }
}

pub fn close_button(close: impl Fn() + 'static) -> AnyView {
    super::icon_button(icons::LuX, t!("close"), close)
}
