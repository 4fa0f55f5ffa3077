//! A game of the user's own: its answer and its replay, perhaps beside their program's.

use baem::Game;
use baem::internal::contest;
use baem::internal::judge;
use baem::internal::plan::Plan;
use baem::internal::render::{self, html};
use baem::internal::text::{Message, site, views};
use baem::internal::view::{MAX_DRAWN, Scene, page};
use baem::read::{Item, Reader};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::host::{Browser, Host, Result, Words, to_js};
use crate::judging::source;
use crate::runner::BrowserRunner;

#[derive(Default, Serialize)]
struct Shown {
    /// The game in the contest's format.
    game: Option<String>,
    /// The answer as text, since it may be past 2^53.
    answer: Option<String>,
    /// Warnings about the input or, if there is no game, the reason. They are markup.
    remarks: Vec<Words>,
    player: Option<Words>,
}

/// The first game of a text, and what looks wrong in all of it.
struct FirstGame {
    game: Option<Game>,
    remarks: Vec<Message>,
}

#[wasm_bindgen]
pub fn solve(text: &str) -> JsValue {
    let FirstGame { game, remarks } = read(text);
    show(game.as_ref().map(alone), remarks)
}

#[wasm_bindgen]
pub async fn observe(host: Host, name: &str, program: &str, text: &str) -> Result<JsValue> {
    let FirstGame { game, mut remarks } = read(text);
    let Some(game) = &game else {
        return Ok(show(None, remarks));
    };
    let mut scene = alone(game);
    if !scene.can_be_stepped() {
        remarks.push(html::remarks::paragraph(&site::too_large_to_run()));
        return Ok(show(Some(scene), remarks));
    }
    if !contest::allows(game) {
        remarks.push(html::remarks::paragraph(&views::outside_contest()));
    }
    let (source, browser) = (source(name, program)?, Browser::new(host));
    let mut runner = BrowserRunner {
        browser: &browser,
        source: &source,
        is_guessed: false,
    };
    let plan = Plan {
        announce: &|stage| browser.begin(stage),
        ..Plan::new(source.language.limits())
    };
    match judge::observe(source.clone(), game, &mut runner, &plan).await? {
        Ok(observation) => scene = render::observation(scene, &observation),
        Err(note) => remarks.push(html::remarks::does_not_compile(&note)),
    }
    Ok(show(Some(scene), remarks))
}

fn alone(game: &Game) -> Scene<'_> {
    Scene::new(String::new(), game)
}

fn read(text: &str) -> FirstGame {
    let (mut games, mut remarks, mut answer) = (Vec::new(), Vec::new(), 0);
    for item in Reader::new(text.as_bytes()) {
        match item {
            Ok(Item::Game(game)) => {
                answer = baem::solve(&game).second;
                games.push(game);
            }
            Ok(item) => remarks.extend(html::remarks::read_warnings(&item, answer)),
            Err(error) => {
                return FirstGame {
                    game: None,
                    remarks: vec![html::remarks::read_error(&error)],
                };
            }
        }
    }
    if games.len() > 1 {
        remarks.push(html::remarks::paragraph(&site::first_of_several(
            games.len(),
        )));
    }
    FirstGame {
        game: games.into_iter().next(),
        remarks,
    }
}

fn show(scene: Option<Scene>, mut remarks: Vec<Message>) -> JsValue {
    let mut shown = Shown::default();
    if let Some(scene) = scene {
        let game = scene.game();
        shown.game = Some(game.to_string());
        shown.answer = Some(scene.answer().to_string());
        if game.apples().len() + game.turns().len() > MAX_DRAWN {
            remarks.push(html::remarks::paragraph(&site::too_large_to_draw()));
        } else {
            shown.player = Some(Words::new(|locale| page::player(&scene, None, locale)));
        }
    }
    shown.remarks = remarks.iter().map(Words::of).collect();
    to_js(&shown)
}
