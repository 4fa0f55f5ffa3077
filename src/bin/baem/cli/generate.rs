//! `baem gen`

use std::io::{self, BufWriter, Write};

use baem::Game;
use baem::internal::cases::{Dimensions, MAX_SIZE, SHAPES, Shape};
use baem::internal::text::usage;
use clap::builder::PossibleValuesParser;

use super::Status;
use super::arguments::whole;
use crate::failure::Result;

const DEFAULT_SIZE: u32 = 100_000;
/// The most apples or turns for a contest shape, which is slow as it is made cell by cell.
const MAX_WALKED: usize = 1_000_000;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_name = "S", default_value_t = 0, value_parser = whole(0..=u64::MAX))]
    seed: u64,
    #[arg(long, value_name = "NAME", default_value = "roam")]
    #[arg(value_parser = PossibleValuesParser::new(SHAPES.map(|(name, _)| name)))]
    shape: String,
    #[arg(long, value_name = "N", value_parser = whole(1..=Game::MAX_BOARD))]
    board: Option<u32>,
    #[arg(long, value_name = "K", value_parser = whole(0..=MAX_WALKED))]
    apples: Option<usize>,
    #[arg(long, value_name = "L", value_parser = whole(0..=MAX_WALKED))]
    turns: Option<usize>,
    #[arg(long, value_name = "S", value_parser = whole(1..=MAX_SIZE))]
    size: Option<u32>,
}

pub fn run(args: &Args) -> Result<Status> {
    let shape = Shape::named(&args.shape).expect("clap accepts only known names");
    check(args, shape)?;
    let dimensions = Dimensions {
        board: args.board,
        apples: args.apples,
        turns: args.turns,
    };
    let game = shape.game(args.seed, dimensions, args.size.unwrap_or(DEFAULT_SIZE));
    let mut output = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    write!(output, "{game}")?;
    output.flush()?;
    Ok(Status::Done)
}

fn check(args: &Args, shape: Shape) -> Result<()> {
    let has_dimensions = args.board.is_some() || args.apples.is_some() || args.turns.is_some();
    match shape {
        Shape::Huge(_) if has_dimensions => {
            return Err(usage::huge_shapes_take_size(&args.shape).into());
        }
        Shape::Contest(_) if args.size.is_some() => {
            return Err(usage::size_is_for_huge_shapes(&args.shape).into());
        }
        _ => {}
    }
    if let (Some(board), Some(apples)) = (args.board, args.apples) {
        let room = u64::from(board).pow(2) - 1;
        if apples as u64 > room {
            return Err(usage::too_many_apples(board, room).into());
        }
    }
    Ok(())
}
