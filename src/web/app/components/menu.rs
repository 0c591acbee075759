//! The "More" menu, which holds what is seldom used, and the panel that its tools open in.

use std::sync::Arc;

use leptos::html;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::MouseEvent;

use super::segmented::DOUBLE_TAP;
use super::{Button, Card, Dialog, Icon, Look, each, icon, icons, when, when_some};
use crate::web::app::{browser, route};

/// In pixels: how far apart the two halves of a double tap can land.
const FINGER: i32 = 24;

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
    // On a phone the menu opens under the finger, where a double tap would choose an item.
    let opening_tap = StoredValue::new((0.0, 0, 0));
    let open = move |tap: MouseEvent| {
        opening_tap.set_value((tap.time_stamp(), tap.client_x(), tap.client_y()));
        is_open.set(true);
    };
    let stop_second_tap = move |tap: MouseEvent| {
        let (time, x, y) = opening_tap.get_value();
        let is_near = (tap.client_x() - x).abs().max((tap.client_y() - y).abs()) < FINGER;
        if tap.detail() > 0 && is_near && tap.time_stamp() - time < DOUBLE_TAP {
            tap.stop_propagation();
        }
    };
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
                <div class="menu-items" on:click:capture=stop_second_tap>
                    {items}
                </div>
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
            on:click=open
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
pub struct Panel {
    tool: RwSignal<Option<Tool>>,
    /// It gets the focus back.
    opener: StoredValue<Option<web_sys::Element>, LocalStorage>,
}

impl Panel {
    pub fn new() -> Panel {
        Panel {
            tool: RwSignal::new(None),
            opener: StoredValue::new_local(None),
        }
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
        self.opener.set_value(document().active_element());
        self.tool.set(Some(tool));
        browser::focus("panel");
        browser::bring_into_view("#panel");
        // A tool that is taller than the screen shows its top.
        browser::bring_into_view("#panel .card-head");
    }

    pub fn close(self) {
        self.tool.set(None);
    }

    pub fn view(self) -> AnyView {
        when_some(self.tool, move |Tool { title, draw }| {
            let action = close_button(move || {
                self.close();
                if let Some(opener) = self.opener.get_value() {
                    _ = opener.unchecked_into::<web_sys::HtmlElement>().focus();
                }
            });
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
