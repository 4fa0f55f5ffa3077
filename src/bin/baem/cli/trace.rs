//! `baem trace`

use std::io::{BufWriter, Write};

use super::arguments::whole;
use super::{Status, chosen};
use crate::failure::Result;
use crate::text::{help, views as text};
use crate::view::{Scene, lines, text_board};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    chosen: chosen::Args,
    #[arg(long, value_name = "T", value_parser = whole(0..=u64::MAX), help = help::trace_at())]
    #[arg(conflicts_with_all = ["from", "to"])]
    at: Option<u64>,
    #[arg(long, value_name = "T", value_parser = whole(0..=u64::MAX), help = help::from())]
    from: Option<u64>,
    #[arg(long, value_name = "T", value_parser = whole(0..=u64::MAX), help = help::to())]
    to: Option<u64>,
    #[arg(long, conflicts_with = "json", help = help::compact())]
    compact: bool,
    #[arg(long, help = help::trace_json())]
    json: bool,
}

pub fn run(args: &Args) -> Result<Status> {
    if let Some((from, to)) = args.from.zip(args.to).filter(|(from, to)| from > to) {
        return Err(text::backwards(from, to).into());
    }
    args.chosen.show(|scene| print(scene, args))
}

fn print(scene: &Scene, args: &Args) -> Result<()> {
    let last = args
        .at
        .or(args.to)
        .unwrap_or(u64::MAX)
        .min(scene.last_second());
    let opening = scene
        .parting()
        .filter(|&parting| parting <= last && !args.json);
    let first = chosen::existing(args.at.or(args.from), scene)?
        .or(opening)
        .unwrap_or(0);

    let mut output = BufWriter::with_capacity(1 << 16, anstream::stdout().lock());
    if let Some(difference) = scene.difference().filter(|_| !args.json) {
        writeln!(output, "{difference}")?;
    }
    if !args.json && !args.compact {
        writeln!(output, "{}", text_board::legend(scene))?;
    }
    let side = if scene.is_pair() {
        text_board::NARROW
    } else {
        text_board::WIDE
    };
    for second in first..=last {
        match args {
            Args { json: true, .. } => writeln!(output, "{}", lines::json(scene, second))?,
            Args { compact: true, .. } => writeln!(output, "{}", lines::compact(scene, second))?,
            _ => writeln!(output, "\n{}", text_board::draw(scene, second, side))?,
        }
    }
    Ok(output.flush()?)
}
