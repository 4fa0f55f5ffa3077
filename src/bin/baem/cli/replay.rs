//! `baem replay`

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use baem::internal::render;
use baem::internal::text::{self, Locale, views};
use baem::internal::view::{MAX_DRAWN, Scene, page, svg};

use super::arguments::whole;
use super::saving::{self, Destination};
use super::{Status, chosen_game, console};
use crate::failure::{Failure, Result};
use crate::{interrupt, terminal};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    chosen: chosen_game::Args,
    #[arg(long, value_name = "T", value_parser = whole(0..=u64::MAX))]
    at: Option<u64>,
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[arg(long)]
    force: bool,
}

pub fn run(args: &Args, locale: Locale) -> Result<Status> {
    match &args.output {
        Some(path) => save(args, path, locale),
        None if !io::stdout().is_terminal() => Err(views::needs_terminal().into()),
        None => args.chosen.show(locale, |scene| {
            let opening = chosen_game::existing(args.at, scene)?.or(scene.divergence());
            let result = terminal::replay(scene, opening.unwrap_or(0), locale);
            interrupt::check()?;
            result.map_err(|_| views::needs_terminal())?;
            // The full screen has no room for these, so they stay in the terminal afterwards.
            for passage in scene.passages() {
                console::verdict(&render::quoting(&passage.localize(locale)))?;
            }
            Ok(())
        }),
    }
}

fn save(args: &Args, path: &Path, locale: Locale) -> Result<Status> {
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    let draw: fn(&Scene, Option<u64>, Locale) -> String = match extension.to_str() {
        _ if saving::is_html(path) => page::write,
        Some("svg") => svg::draw,
        _ => return Err(views::unknown_format(text::path(path)).into()),
    };
    let inputs = [args.chosen.file.as_slice(), args.chosen.program.as_slice()].concat();
    let destination = Destination::new(path, args.force, &inputs)?;
    // In a pipe, an input error can come after the game, so write only when all has been read.
    let mut drawing = None;
    let shown = args.chosen.show(locale, |scene| {
        let count = scene.game().apples().len() + scene.game().turns().len();
        if count > MAX_DRAWN {
            return Err(views::too_large_to_draw(count, MAX_DRAWN).into());
        }
        drawing = Some(draw(scene, chosen_game::existing(args.at, scene)?, locale));
        Ok(())
    });
    if let (Ok(_) | Err(Failure::Stopped), Some(drawing)) = (&shown, drawing) {
        destination.write(drawing.as_bytes(), locale)?;
    }
    shown
}
