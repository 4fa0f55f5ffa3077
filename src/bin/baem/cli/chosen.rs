//! The one game that `trace` and `replay` show, and the options that choose it.

use std::path::PathBuf;

use baem::Game;
use clap::builder::PossibleValuesParser;

use super::arguments::whole;
use super::games::{STANDARD_INPUT, Source};
use super::{Status, report};
use crate::failure::{Failure, Result};
use crate::mistakes::{CATALOGUE, Mistake};
use crate::text::{help, views as text};
use crate::view::{MAX_STEPPED_BOARD, MAX_STEPPED_SECONDS, Scene};

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    #[arg(value_name = "FILE", help = help::file())]
    pub file: Option<PathBuf>,
    #[arg(long, value_name = "GAME", conflicts_with = "file", help = help::text())]
    text: Option<String>,
    #[arg(long, value_name = "I", value_parser = whole(1..=u64::MAX), help = help::game())]
    game: Option<u64>,
    #[arg(long, value_name = "ID", help = help::mistake())]
    #[arg(value_parser = PossibleValuesParser::new(CATALOGUE.iter().map(|mistake| mistake.id)))]
    mistake: Option<String>,
}

impl Args {
    /// Shows the game as soon as it is read. The rest of the input is still checked.
    pub fn show(&self, mut view: impl FnMut(&Scene) -> Result<()>) -> Result<Status> {
        let source = match &self.text {
            Some(game) => Source::of_text(text::unnamed_game(), game),
            None => Source::open(self.file.as_deref().unwrap_or(STANDARD_INPUT.as_ref()))?,
        };
        let (name, is_typed) = (source.name.clone(), source.is_typed);
        let (wanted, mut count) = (self.game.unwrap_or(1), 0);
        source.each_game(|game| {
            count += 1;
            if count != wanted {
                return Ok(baem::solve(&game).second);
            }
            let scene = self.scene(&name, &game)?;
            view(&scene)?;
            if is_typed {
                Err(Failure::Stopped)
            } else {
                Ok(scene.answer())
            }
        })?;
        if count < wanted {
            return Err(text::no_such_game(name, wanted, count).into());
        }
        if count > 1 && self.game.is_none() {
            report::note(&text::first_of_several(name, count));
        }
        Ok(Status::Done)
    }

    fn scene<'a>(&self, name: &str, game: &'a Game) -> Result<Scene<'a>> {
        // A page may be sent on, and the folders above the file are nobody else's business.
        let scene = Scene::new(
            name.rsplit(std::path::is_separator)
                .next()
                .unwrap_or(name)
                .to_owned(),
            game,
        );
        let Some(mistake) = self.mistake.as_deref().and_then(Mistake::named) else {
            return Ok(scene);
        };
        let pair = scene.beside(mistake.id.to_owned(), &mistake.alone());
        pair.ok_or_else(|| text::too_large_to_step(MAX_STEPPED_BOARD, MAX_STEPPED_SECONDS).into())
    }
}

/// The second that the user asked for, if the game has it.
pub fn existing(second: Option<u64>, scene: &Scene) -> Result<Option<u64>> {
    match second {
        Some(second) if second > scene.last_second() => {
            Err(text::after_the_end(second, scene.last_second()).into())
        }
        _ => Ok(second),
    }
}
