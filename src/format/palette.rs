//! A club's colour, made dark or light enough to be read in both of the page's themes.

use crate::club::fact::Rgb;

const WHITE: Rgb = Rgb([255; 3]);
const BLACK: Rgb = Rgb([0; 3]);
/// The backgrounds of `style/tokens.css` on which the accent is hardest to read.
const LIGHT_PAPER: Rgb = Rgb([0xf5, 0xf4, 0xef]);
const DARK_CARD: Rgb = Rgb([0x1c, 0x23, 0x21]);
/// WCAG's level AA asks for 4.5.
const LEAST_CONTRAST: f64 = 4.8;
/// How much of the accent a tinted background has.
const TINT_PERCENT: u32 = 9;

struct Theme {
    accent: Rgb,
    tint: Rgb,
}

fn mix(base: Rgb, added: Rgb, percent: u32) -> Rgb {
    let channel = |at: usize| {
        (u32::from(base.0[at]) * (100 - percent) + u32::from(added.0[at]) * percent) / 100
    };
    Rgb([0, 1, 2].map(|at| channel(at) as u8))
}

/// WCAG 2's relative luminance.
fn luminance(color: Rgb) -> f64 {
    let [red, green, blue] = color.0.map(|byte| match f64::from(byte) / 255.0 {
        dark @ ..=0.04045 => dark / 12.92,
        value => libm::pow((value + 0.055) / 1.055, 2.4),
    });
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

fn contrast(one: Rgb, other: Rgb) -> f64 {
    let ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
    ratio.max(1.0 / ratio)
}

/// Moves the colour toward `ink` no further than it must.
fn theme(chosen: Rgb, ink: Rgb, background: Rgb) -> Theme {
    let moved = |percent| {
        let accent = mix(chosen, ink, percent);
        Theme {
            accent,
            tint: mix(background, accent, TINT_PERCENT),
        }
    };
    let is_readable = |theme: &Theme| contrast(theme.accent, theme.tint) >= LEAST_CONTRAST;
    (0..100).map(moved).find(is_readable).unwrap_or(moved(100))
}

/// The CSS declarations that `style/tokens.css` looks for on the root element.
pub fn declarations(chosen: Rgb) -> String {
    let light = theme(chosen, BLACK, LIGHT_PAPER);
    let dark = theme(chosen, WHITE, DARK_CARD);
    format!(
        "--light-accent:{};--light-tint:{};--dark-accent:{};--dark-tint:{}",
        light.accent, light.tint, dark.accent, dark.tint
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::assert_near;

    fn rgb(text: &str) -> Rgb {
        text.parse().unwrap()
    }

    #[test]
    fn contrast_is_wcags() {
        assert_near(contrast(BLACK, WHITE), 21.0, 1e-9);
        // The lightest grey that passes on white.
        assert_near(contrast(rgb("#767676"), WHITE), 4.54, 0.005);
    }

    #[test]
    fn every_colour_can_be_read_in_both_themes() {
        // Each theme's other backgrounds, the text on its accent, and its softest texts.
        let themes = [
            (
                BLACK,
                LIGHT_PAPER,
                ["#ffffff", "#f5f4ef", "#ffffff"],
                ["#535c59", "#a8261c", "#136334"],
            ),
            (
                WHITE,
                DARK_CARD,
                ["#131817", "#1c2321", "#08211d"],
                ["#aab4af", "#ffa094", "#7fdc9f"],
            ),
        ];
        let steps = || (0..=255).step_by(51);
        let colors =
            steps().flat_map(|r| steps().flat_map(move |g| steps().map(move |b| Rgb([r, g, b]))));
        for chosen in colors {
            for (ink, background, with_accent, on_tint) in themes {
                let Theme { accent, tint } = theme(chosen, ink, background);
                let pairs = with_accent.map(|other| (accent, rgb(other))).into_iter();
                let pairs = pairs.chain(on_tint.map(|text| (rgb(text), tint)));
                for (one, other) in pairs.chain([(accent, tint)]) {
                    assert!(contrast(one, other) >= 4.5, "{chosen}: {one} on {other}");
                }
            }
        }
    }

    #[test]
    fn a_colour_that_can_be_read_is_kept() {
        assert!(declarations(rgb("#7a1f2b")).starts_with("--light-accent:#7a1f2b;"));
    }
}
