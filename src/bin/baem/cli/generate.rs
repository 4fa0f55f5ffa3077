//! `baem gen`

use std::io::{self, BufWriter, Write};

use baem::Game;
use clap::builder::PossibleValuesParser;

use super::Status;
use super::arguments::whole;
use crate::cases::{Dimensions, MAX_SIZE, SHAPES, Shape};
use crate::failure::Result;
use crate::text::{help, usage};

const DEFAULT_SIZE: u32 = 100_000;
/// The contest shapes walk cell by cell.
const MAX_WALKED: usize = 1_000_000;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_name = "S", default_value_t = 0, value_parser = whole(0..=u64::MAX), help = help::seed())]
    seed: u64,
    #[arg(long, value_name = "NAME", default_value = "roam", help = help::shape())]
    #[arg(value_parser = PossibleValuesParser::new(SHAPES.map(|(name, _)| name)))]
    shape: String,
    #[arg(long, value_name = "N", value_parser = whole(1..=Game::MAX_BOARD), help = help::board())]
    board: Option<u32>,
    #[arg(long, value_name = "K", value_parser = whole(0..=MAX_WALKED), help = help::apples())]
    apples: Option<usize>,
    #[arg(long, value_name = "L", value_parser = whole(0..=MAX_WALKED), help = help::turns())]
    turns: Option<usize>,
    #[arg(long, value_name = "S", value_parser = whole(1..=MAX_SIZE), help = help::size())]
    size: Option<u32>,
}

pub fn run(
    &Args {
        seed,
        shape: ref name,
        board,
        apples,
        turns,
        size,
    }: &Args,
) -> Result<Status> {
    let shape = Shape::named(name).expect("clap accepts only known names");
    let room = board.map(|board| u64::from(board).pow(2) - 1);
    match (shape, board.zip(room)) {
        (Shape::Huge(_), _) if board.is_some() || apples.is_some() || turns.is_some() => {
            return Err(usage::huge_shapes_take_size(name).into());
        }
        (Shape::Contest(_), _) if size.is_some() => {
            return Err(usage::size_is_for_huge_shapes(name).into());
        }
        (_, Some((board, room))) if apples.is_some_and(|apples| apples as u64 > room) => {
            return Err(usage::too_many_apples(board, room).into());
        }
        _ => {}
    }
    let game = shape.game(
        seed,
        Dimensions {
            board,
            apples,
            turns,
        },
        size.unwrap_or(DEFAULT_SIZE),
    );
    let mut output = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    write!(output, "{game}")?;
    output.flush()?;
    Ok(Status::Done)
}
