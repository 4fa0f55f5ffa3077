//! The one game that `trace` and `replay` show, and the options that choose it.

use std::path::{Path, PathBuf};

use baem::Game;
use baem::internal::mistakes::{CATALOGUE, Mistake};
use baem::internal::text::{self, Locale, class, views};
use baem::internal::view::{MAX_STEPPED_BOARD, MAX_STEPPED_SECONDS, Scene};
use baem::internal::{contest, render};
use clap::builder::PossibleValuesParser;

use super::arguments::whole;
use super::game_file::{DASH, GameFile};
use super::{Status, console, sources};
use crate::failure::{Failure, Result};
use crate::interrupt;
use crate::runner::Judge;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    #[arg(value_name = "FILE")]
    pub file: Option<PathBuf>,
    #[arg(long, value_name = "GAME", conflicts_with = "file")]
    text: Option<String>,
    #[arg(long, value_name = "I", value_parser = whole(1..=u64::MAX))]
    game: Option<u64>,
    #[arg(long, value_name = "ID")]
    #[arg(value_parser = PossibleValuesParser::new(CATALOGUE.iter().map(|mistake| mistake.id)))]
    mistake: Option<String>,
    #[arg(long, value_name = "SOURCE", conflicts_with = "mistake")]
    pub program: Option<PathBuf>,
}

impl Args {
    /// Shows the game as soon as it is read. The rest of the input is still checked.
    pub fn show(
        &self,
        locale: Locale,
        mut view: impl FnMut(&Scene) -> Result<()>,
    ) -> Result<Status> {
        let file = match &self.text {
            Some(game) => GameFile::of_text(views::unnamed_game().localize(locale), game),
            None => GameFile::open(self.file.as_deref().unwrap_or(DASH.as_ref()), locale)?,
        };
        let (name, is_typed) = (file.name.clone(), file.is_typed);
        let wanted = self.game.unwrap_or(1);
        let mut count = 0;
        file.each_game(locale, |game| {
            count += 1;
            if count != wanted {
                return Ok(baem::solve(&game).second);
            }
            let scene = self.scene(&name, &game, locale)?;
            view(&scene)?;
            if is_typed {
                Err(Failure::Stopped)
            } else {
                Ok(scene.answer())
            }
        })?;
        if count < wanted {
            return Err(views::no_such_game(name, wanted, count).into());
        }
        if count > 1 && self.game.is_none() {
            console::tell(views::first_of_several(name, count), locale);
        }
        Ok(Status::Done)
    }

    fn scene<'a>(&self, name: &str, game: &'a Game, locale: Locale) -> Result<Scene<'a>> {
        // The page may be shared, so it leaves out the folders above the file.
        let scene = Scene::new(
            name.rsplit(std::path::is_separator)
                .next()
                .unwrap_or(name)
                .to_owned(),
            game,
        );
        let too_large = || views::too_large_to_step(MAX_STEPPED_BOARD, MAX_STEPPED_SECONDS).into();
        match (
            &self.program,
            self.mistake.as_deref().and_then(Mistake::named),
        ) {
            (Some(_), _) if !scene.can_be_stepped() => Err(too_large()),
            (Some(path), _) => beside_program(scene, path, locale),
            (None, Some(mistake)) => scene.beside_mistake(mistake).ok_or_else(too_large),
            (None, None) => Ok(scene),
        }
    }
}

fn beside_program<'a>(scene: Scene<'a>, path: &Path, locale: Locale) -> Result<Scene<'a>> {
    let source = sources::read(path).map_err(|why| class::about_file(text::path(path), why))?;
    if !contest::allows(scene.game()) {
        console::warning(views::outside_contest(), locale);
    }
    let observed = Judge::new(locale).observe(source, sources::home_of(path), scene.game());
    interrupt::stop_catching();
    match observed? {
        Ok(observation) => Ok(render::observation(scene, &observation)),
        Err(note) => {
            Err(views::does_not_build(text::path(path), render::quoted_note(&note)).into())
        }
    }
}

/// The second that the user asked for, if the game has it.
pub fn existing(second: Option<u64>, scene: &Scene) -> Result<Option<u64>> {
    match second {
        Some(second) if second > scene.last_second() => {
            Err(views::after_the_end(second, scene.last_second()).into())
        }
        _ => Ok(second),
    }
}
