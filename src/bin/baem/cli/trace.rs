//! `baem trace`

use std::io::{BufWriter, Write};

use baem::internal::render;
use baem::internal::text::{Locale, views};
use baem::internal::view::{Scene, one_line, text_board};

use super::arguments::whole;
use super::{Status, chosen_game};
use crate::failure::Result;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    chosen: chosen_game::Args,
    #[arg(long, value_name = "T", value_parser = whole(0..=u64::MAX))]
    #[arg(conflicts_with_all = ["from", "to"])]
    at: Option<u64>,
    #[arg(long, value_name = "T", value_parser = whole(0..=u64::MAX))]
    from: Option<u64>,
    #[arg(long, value_name = "T", value_parser = whole(0..=u64::MAX))]
    to: Option<u64>,
    #[arg(long, conflicts_with = "json")]
    compact: bool,
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, locale: Locale) -> Result<Status> {
    if let Some((from, to)) = args.from.zip(args.to).filter(|(from, to)| from > to) {
        return Err(views::backwards(from, to).into());
    }
    args.chosen.show(locale, |scene| print(scene, args, locale))
}

fn print(scene: &Scene, args: &Args, locale: Locale) -> Result<()> {
    let last = args
        .at
        .or(args.to)
        .unwrap_or(u64::MAX)
        .min(scene.last_second());
    let opening = scene
        .divergence()
        .filter(|&divergence| divergence <= last && !args.json);
    let first = chosen_game::existing(args.at.or(args.from), scene)?
        .or(opening)
        .unwrap_or(0);

    let mut output = BufWriter::with_capacity(1 << 16, anstream::stdout().lock());
    if let Some(difference) = scene.difference().filter(|_| !args.json) {
        writeln!(output, "{}", difference.localize(locale))?;
    }
    for passage in scene.passages().iter().filter(|_| !args.json) {
        writeln!(output, "{}", render::quoting(&passage.localize(locale)))?;
    }
    let side = if scene.is_pair() {
        text_board::NARROW
    } else {
        text_board::WIDE
    };
    if !args.json && !args.compact {
        let legend = match first == last {
            true => text_board::legend_at(scene, first, side, locale),
            false => text_board::legend(scene, locale),
        };
        writeln!(output, "{legend}")?;
    }
    for second in first..=last {
        if args.json {
            writeln!(output, "{}", one_line::json(scene, second))?;
        } else if args.compact {
            writeln!(output, "{}", one_line::compact(scene, second))?;
        } else {
            writeln!(
                output,
                "\n{}",
                text_board::draw(scene, second, side, locale)
            )?;
        }
    }
    Ok(output.flush()?)
}
