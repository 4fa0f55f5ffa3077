//! Screens drafts in bundles, a bundle at a time for each job.

use std::fs;
use std::ops::Range;
use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use baem::Game;
use baem::internal::contest::{Language, Limits};
use baem::internal::inquiry::{Batch, Care, Exit, Run};
use baem::internal::mend::{Bundle, CHOICE_FILE};
use baem::internal::submission::{Screened, Screening};

use super::folder::no_room;
use super::launch::Launch;
use super::seat::Seat;
use super::{Supervisor, parallel, toolchain, tools};
use crate::failure::{Failure, Result};
use crate::interrupt;

/// The first bundles are small, as the likeliest drafts are in them.
const FIRST_SIZE: usize = 24;
/// A compiler may keep some errors back until others are gone.
const MAX_BUILDS: usize = 4;

pub struct Screen<'a> {
    pub tool: &'a Path,
    pub screening: &'a Screening<'a>,
    pub supervisor: &'a Supervisor,
    /// Set when a source is found not to work in a bundle.
    pub builds_singly: &'a AtomicBool,
}

/// A bundle that builds, in a seat.
struct Table {
    seat: Seat,
    launch: Launch,
    bundle: Bundle,
}

type IsNeedless<'a> = &'a dyn Fn() -> bool;

impl Screen<'_> {
    pub fn run(&self, jobs: usize) -> Result<Screened> {
        let (mut start, end, mut size) = (0, self.screening.drafts, FIRST_SIZE);
        let mut chunks = Vec::new();
        while start < end {
            chunks.push(start..end.min(start + size));
            start += size;
            size = (2 * size).min(Bundle::capacity(self.screening.base).max(FIRST_SIZE));
        }
        let work = |_: &mut (), drafts: &Range<usize>, is_needless: IsNeedless| {
            let is_over = || is_needless() || (self.screening.is_late)() || interrupt::is_pending();
            match self.first_passing(drafts.clone(), &is_over) {
                Err(Failure::Stopped) => Ok(Screened::NonePassed),
                screened => screened,
            }
        };
        let is_last = |screened: &Result<Screened>| {
            !matches!(screened, Ok(Screened::NonePassed)) || (self.screening.is_late)()
        };
        let last = parallel::map_until(&chunks, &mut vec![(); jobs], work, is_last).pop();
        self.supervisor.strays.end();
        interrupt::check()?;
        last.unwrap_or(Ok(Screened::NonePassed))
    }

    /// The base goes first in each bundle, to show that the bundle keeps its fault.
    fn first_passing(&self, drafts: Range<usize>, is_over: IsNeedless) -> Result<Screened> {
        let Screening { base, text_of, .. } = self.screening;
        let mut members = vec![(Screened::Blind, base.text.clone())];
        members.extend(drafts.map(|index| (Screened::Passed(index), text_of(index))));
        let is_bundled = Bundle::capacity(base) > 1 && !self.builds_singly.load(Relaxed);
        if is_bundled && let Some(mut table) = self.build(&mut members, is_over)? {
            for (place, (screened, _)) in members.iter().enumerate() {
                if self.passes(&mut table, place, is_over)? {
                    return Ok(*screened);
                }
            }
            return Ok(Screened::NonePassed);
        }
        self.builds_singly.store(true, Relaxed);
        for member in members {
            let screened = member.0;
            if let Some(mut table) = self.build(&mut vec![member], is_over)?
                && self.passes(&mut table, 0, is_over)?
            {
                return Ok(screened);
            }
        }
        Ok(Screened::NonePassed)
    }

    /// Drops the members that do not build. `None` if the first is one of those.
    fn build(
        &self,
        members: &mut Vec<(Screened, String)>,
        is_over: IsNeedless,
    ) -> Result<Option<Table>> {
        let base = self.screening.base;
        for _ in 0..MAX_BUILDS {
            let bundle = Bundle::new(
                base,
                &Vec::from_iter(members.iter().map(|(_, text)| text.as_str())),
            );
            let compiled = tools::compile(
                self.tool,
                &toolchain::draft_build(base),
                &bundle.source,
                is_over,
            )?;
            if compiled.exit == Exit::SUCCESS {
                let (seat, launch) = (Seat::new(&compiled.launch, 0)?, compiled.launch);
                return Ok(Some(Table {
                    seat,
                    launch,
                    bundle,
                }));
            }
            let blamed = bundle.blamed(&compiled.said);
            if blamed.first().is_none_or(|&first| first == 0) {
                break;
            }
            let mut places = 0..;
            members.retain(|_| places.next().is_some_and(|place| !blamed.contains(&place)));
        }
        Ok(None)
    }

    fn passes(&self, table: &mut Table, place: usize, is_over: IsNeedless) -> Result<bool> {
        let Screening {
            base,
            brief_games,
            other_games,
            limits,
            ..
        } = *self.screening;
        self.supervisor.progress.step();
        // Many drafts never end. Java may first have to load its library.
        let moment = Duration::from_millis(if base.language == Language::Java {
            300
        } else {
            60
        });
        let within = |time: Duration| Limits {
            time: time.min(limits.time),
            ..limits
        };
        Ok(
            table.passes(Some(place), brief_games, within(moment), is_over)?
                && table.passes(Some(place), other_games, within(limits.time / 4), is_over)?,
        )
    }
}

impl Table {
    fn passes(
        &mut self,
        draft: Option<usize>,
        games: &[Game],
        limits: Limits,
        is_over: IsNeedless,
    ) -> Result<bool> {
        let batch = Batch::new(games, limits, Care::Quick, &Run::failed);
        // Its start is not the draft's time.
        if draft.is_some() && !games.is_empty() && self.seat.revive_host(&self.launch, &batch) {
            let ample = Limits {
                time: limits.time.max(Duration::from_secs(2)),
                ..limits
            };
            self.passes(None, &games[..1], ample, is_over)?;
        }
        let choice = self.seat.path().join(CHOICE_FILE);
        let _ = fs::remove_file(&choice);
        fs::write(choice, self.bundle.choice(draft, limits.time)).map_err(no_room)?;
        for game in games {
            if is_over() {
                return Err(Failure::Stopped);
            }
            if self
                .seat
                .play(&self.launch, game, &batch, is_over)?
                .failed()
            {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
