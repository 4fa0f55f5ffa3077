//! Shapes in SVG. Each is one unit wide, has its middle at the origin, and faces right.

use crate::Heading;

pub const HEAD: &str = r#"<path class="head" d="M0 -.4Q.34 -.38 .5 0Q.34 .38 0 .4A.4 .4 0 0 1 0 -.4z"/><circle class="eye" cx=".12" cy="-.16" r=".08"/><circle class="eye" cx=".12" cy=".16" r=".08"/>"#;
pub const TAIL: &str = r#"<path class="tail" d="M1 -.31Q.1 -.31 -.3 0Q.1 .31 1 .31z"/>"#;
pub const CROSS: &str = r#"<circle class="halo" r=".34" stroke-width=".07"/><path class="cross" stroke-width=".1" d="M-.15 -.15L.15 .15M.15 -.15L-.15 .15"/>"#;

pub const TRAIL: &str = r#"<path class="trail" stroke-width=".13" d="M-.4 -.2H.1V.2H.4"/>"#;
pub const APPLE: &str = r#"<circle class="apple" r=".3"/>"#;
pub const EATEN: &str = r#"<circle class="eaten" r=".3" stroke-width=".1"/>"#;
pub const CORNER: &str = r#"<circle class="corner" r=".22" stroke-width=".08"/>"#;
pub const LEFTOVER: &str = r#"<circle class="leftover" r=".28"/>"#;
pub const UNMARKED: &str =
    r#"<path class="tail" d="M-.5 -.33h1v.66h-1z"/><circle class="unmarked" r=".18"/>"#;

pub const TURN_MARK: &str = r#"<path class="turn-mark" d="M-.06 -.42h.12v.84h-.12z"/>"#;
pub const MEAL_MARK: &str = r#"<circle class="apple" r=".22"/>"#;
pub const DIVERGENCE_MARK: &str = r#"<path class="divergence-mark" d="M-.33 -.2h.66L0 .25z"/>"#;

pub fn placed((x, y): (f64, f64), heading: Heading, size: f64, figure: &str) -> String {
    let angle = heading as u32 * 90;
    format!(
        r#"<g transform="translate({x:.1} {y:.1}) rotate({angle}) scale({size:.1})">{figure}</g>"#
    )
}
