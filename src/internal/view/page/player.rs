//! The player's markup, which carries its own data and messages. The markup is a still picture
//! until `player.js` mounts it.

use super::data;
use crate::internal::text::{Locale, Message, judge, pages, views};
use crate::internal::view::markup::{passage_markup, prose, words};
use crate::internal::view::story::Story;
use crate::internal::view::svg::drawing::Drawing;
use crate::internal::view::{Scene, legend};

const STILL_SIZE: f64 = 300.0;

/// If `second` is `None`, the player opens at the divergence, or else at the start.
pub fn player(scene: &Scene, second: Option<u64>, locale: Locale) -> String {
    markup(scene, second, &about(scene, locale), locale)
}

/// The player for a report, which has already explained the mistake and the divergence.
pub fn bare_player(scene: &Scene, second: Option<u64>, locale: Locale) -> String {
    markup(scene, second, "", locale)
}

fn markup(scene: &Scene, second: Option<u64>, about: &str, locale: Locale) -> String {
    let say = |message| words(message, locale);
    let last = scene.last_second();
    let chosen = second.or(scene.divergence()).map(|second| second.min(last));
    // Without scripts only this second is seen, and the end tells more than the start.
    let still = chosen.unwrap_or(last);
    let typed =
        r#"<input class="second" inputmode="numeric" enterkeyhint="go" autocomplete="off">"#;
    let divergence = match scene.divergence() {
        Some(_) => format!(
            r#"<button type="button" data-action="divergence">{}</button>"#,
            say(pages::divergence_button())
        ),
        None => String::new(),
    };
    let data = data::of(scene, chosen.unwrap_or(0), locale);
    format!(
        include_str!("player.html"),
        language = locale.code(),
        replay = say(pages::replay()),
        about = about,
        figures = figures(scene, still, locale),
        still = say(pages::still(still)),
        last = last,
        second = say(pages::second_label()),
        transport = transport(locale),
        clock = say(views::second_of("{0}", last)).replace("{0}", typed),
        speed = say(views::speed()),
        divergence = divergence,
        whole = say(pages::whole_board()),
        activity = activity(scene, locale),
        legend = say(pages::legend()),
        keys_title = say(pages::keys()),
        keys = keys(scene, locale),
        turns_title = say(views::turns()),
        unmade = say(note_on_turns(scene)),
        board_title = say(pages::on_the_board()),
        board_legend = swatches(legend::of_board(scene, None), locale),
        slider_title = say(pages::on_the_slider()),
        slider_legend = swatches(legend::of_slider(scene), locale),
        data = data.to_string().replace('<', "\\u003c"),
    )
}

fn about(scene: &Scene, locale: Locale) -> String {
    let sentence = |message: Message| prose(&message.localize(locale));
    let mut about = String::new();
    if let Some(mistake) = scene.mistake() {
        let explanation = (mistake.explanation)();
        for (heading, text) in [
            (views::the_mistake(mistake.id), explanation.what),
            (judge::fix(), explanation.fix),
        ] {
            about += &format!(
                "<p><b>{}:</b> {}</p>",
                words(heading, locale),
                sentence(text)
            );
        }
    }
    if let Some(difference) = scene.difference() {
        about += &format!("<p>{}</p>", sentence(difference));
    }
    for passage in scene.passages() {
        about += &passage_markup(&passage.localize(locale));
    }
    about
}

/// The lists stay empty until a script fills them.
fn activity(scene: &Scene, locale: Locale) -> String {
    if scene.own_snake().is_none() {
        return String::new();
    }
    let [variables, lines] =
        [pages::variables(), pages::lines_run()].map(|title| words(title, locale));
    format!(
        "\n<div class=\"activity when-live\"><section><b>{variables}</b><ul class=\"values\" tabindex=\"0\"></ul></section>\
         <section><b>{lines}</b><ol class=\"lines\" tabindex=\"0\"></ol></section></div>"
    )
}

fn figures(scene: &Scene, second: u64, locale: Locale) -> String {
    let reach = scene.reach();
    let figure = |(story, label): (&dyn Story, Message)| {
        let drawing = Drawing::new(story, Some(second), &reach, STILL_SIZE);
        let (width, height) = (drawing.width().ceil() + 6.0, drawing.height().ceil() + 6.0);
        let moment = story.moment(second);
        let [label, state, events] =
            [label, moment.state(), moment.events()].map(|text| words(text, locale));
        format!(
            "<figure><p class=\"title\">{label}</p>\
             <svg class=\"baem-board board\" role=\"img\" aria-label=\"{state}\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\">\n{}</svg>\
             <figcaption><svg class=\"baem-board overview\" viewBox=\"0 0 100 100\" aria-hidden=\"true\" hidden></svg>\
             <div><p class=\"state\">{state}</p><p class=\"events\">{events}</p></div></figcaption></figure>",
            drawing.draw()
        )
    };
    scene
        .stories()
        .zip(scene.labels_in_words())
        .map(figure)
        .collect()
}

fn transport(locale: Locale) -> String {
    let buttons: [(_, _, &[_]); 7] = [
        ("start", pages::start_button(), &["M3 3v10M13 3L6 8l7 5z"]),
        (
            "previous",
            pages::previous_event_button(),
            &["M8 3L3 8l5 5M13 3L8 8l5 5"],
        ),
        ("back", pages::back_button(), &["M10.5 3l-5 5 5 5"]),
        (
            "play",
            pages::play_button(),
            &["M4 2.5L13 8l-9 5.5z", "M4 3h1.5v10H4zM10.5 3H12v10h-1.5z"],
        ),
        ("forward", pages::forward_button(), &["M5.5 3l5 5-5 5"]),
        (
            "next",
            pages::next_event_button(),
            &["M3 3l5 5-5 5M8 3l5 5-5 5"],
        ),
        ("end", pages::end_button(), &["M13 3v10M3 3l7 5-7 5z"]),
    ];
    let buttons = buttons.map(|(action, name, icons)| {
        let name = words(name, locale);
        let icons = String::from_iter(icons.iter().map(|icon| format!(r#"<path d="{icon}"/>"#)));
        format!(
            r#"<button type="button" class="{action}" data-action="{action}" title="{name}"><svg viewBox="0 0 16 16" aria-hidden="true">{icons}</svg></button>"#
        )
    });
    buttons.concat()
}

fn keys(scene: &Scene, locale: Locale) -> String {
    let mut keys = vec![
        ("Space", views::play()),
        ("← →", views::step()),
        ("↑ ↓", views::speed()),
        ("P N", views::event()),
        ("S E", views::start_and_end()),
        ("G", pages::type_a_second()),
    ];
    if scene.divergence().is_some() {
        keys.push(("D", views::first_difference()));
    }
    let item = |(keys, action): (&str, Message)| {
        let keys = String::from_iter(keys.split(' ').map(|key| format!("<kbd>{key}</kbd>")));
        format!("<li>{keys} {}</li>", words(action, locale))
    };
    keys.into_iter().map(item).collect()
}

fn note_on_turns(scene: &Scene) -> Message {
    match scene.game().turns().last() {
        None => pages::no_turns(),
        Some(turn) if turn.second() < scene.answer() => Message::default(),
        Some(_) if scene.is_pair() => pages::unmade_right_turns(),
        Some(_) => pages::unmade_turns(),
    }
}

fn swatches(entries: Vec<legend::Entry>, locale: Locale) -> String {
    let item = |(figure, meaning)| {
        format!(
            r#"<li><svg class="baem-board" viewBox="-.5 -.5 1 1" aria-hidden="true">{figure}</svg>{}</li>"#,
            words(meaning, locale)
        )
    };
    entries.into_iter().map(item).collect()
}
