//! `baem replay`

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use super::arguments::whole;
use super::saving::Destination;
use super::{Status, chosen};
use crate::failure::{Failure, Result};
use crate::interrupt;
use crate::text::{self as words, help, views as text};
use crate::view::{MAX_DRAWN, Scene, page, svg, terminal};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    chosen: chosen::Args,
    #[arg(long, value_name = "T", value_parser = whole(0..=u64::MAX), help = help::replay_at())]
    at: Option<u64>,
    #[arg(short, long, value_name = "FILE", help = help::output())]
    output: Option<PathBuf>,
    #[arg(long, help = help::force())]
    force: bool,
}

pub fn run(args: &Args) -> Result<Status> {
    match &args.output {
        Some(path) => save(args, path),
        None if !io::stdout().is_terminal() => Err(text::needs_terminal().into()),
        None => args.chosen.show(|scene| {
            let opening = chosen::existing(args.at, scene)?.or(scene.parting());
            let result = terminal::replay(scene, opening.unwrap_or(0));
            interrupt::check()?;
            result.map_err(|_| text::needs_terminal().into())
        }),
    }
}

fn save(args: &Args, path: &Path) -> Result<Status> {
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    let draw: fn(&Scene, Option<u64>) -> String = match extension.to_str() {
        Some("html" | "htm") => {
            |scene, second| page::write(scene, second.or(scene.parting()).unwrap_or(0))
        }
        Some("svg") => svg::draw,
        _ => return Err(text::unknown_format(words::path(path)).into()),
    };
    let destination = Destination::new(path, args.force, args.chosen.file.as_slice())?;
    // A fault in a pipe can show after its game, so nothing is written until all has been read.
    let mut drawing = None;
    let shown = args.chosen.show(|scene| {
        let count = scene.game().apples().len() + scene.game().turns().len();
        if count > MAX_DRAWN {
            return Err(text::too_large_to_draw(count, MAX_DRAWN).into());
        }
        drawing = Some(draw(scene, chosen::existing(args.at, scene)?));
        Ok(())
    });
    if let (Ok(_) | Err(Failure::Stopped), Some(drawing)) = (&shown, drawing) {
        destination.write(&drawing)?;
    }
    shown
}
