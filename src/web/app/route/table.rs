//! A route, and the table in which each part of the code declares its routes with their pages.

/// An item of the main navigation.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Section {
    Calculator,
    /// The club's name leads to it.
    Front,
    Ranking,
    Events,
    Report,
    About,
    Open,
    Club,
}

/// They are described in `parts.rs`.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum RoutePart {
    /// Those of the calculators that the program of a first visit has too.
    First,
    Calculators,
    Ranking,
    Players,
    Events,
    Season,
    Messages,
    Organiser,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Route {
    pub path: &'static str,
    pub section: Section,
    pub part: RoutePart,
}

/// The first line names the part, the function that draws its pages, and the list of its routes.
/// Each other line gives a constant of `Route`, with its path, its section and its page.
macro_rules! routes {
    ($part:ident: $draw:ident, $list:ident; $($route:ident = $path:literal, $section:ident => $page:expr;)*) => {
        impl Route {
            $(pub const $route: Route = Route {
                path: $path,
                section: route::Section::$section,
                part: route::RoutePart::$part,
            };)*
        }

        pub const $list: &[Route] = &[$(Route::$route),*];

        pub fn $draw(route: Route) -> AnyView {
            match route {
                $(Route::$route => $page.into_any(),)*
                _ => unreachable!("another part has this page"),
            }
        }
    };
}
