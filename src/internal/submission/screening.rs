//! Looks for the first of many drafts that passes, a bundle at a time.

use std::ops::Range;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use crate::Game;
use crate::internal::contest::{Language, Limits};
use crate::internal::mend::Bundle;
use crate::internal::source::Source;

/// The first bundles are small, as the likeliest drafts are in them.
const FIRST_SIZE: usize = 24;
/// A compiler may keep some errors back until others are gone.
const MAX_BUILDS: usize = 4;

pub struct Screening<'a> {
    /// It builds, and fails the first game. Each draft is this with another text.
    pub base: &'a Source,
    /// How many there are.
    pub drafts: usize,
    /// `None` for a draft that must not be run.
    pub text_of: &'a (dyn Fn(usize) -> Option<String> + Sync),
    /// Games on which a right program takes next to no time. Nearly every draft fails the first.
    pub brief_games: &'a [Game],
    pub other_games: &'a [Game],
    pub limits: Limits,
    pub is_late: &'a (dyn Fn() -> bool + Sync),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Screened {
    Passed(usize),
    NonePassed,
    /// The base passes too, as its fault shows only in the online judge's build.
    Blind,
}

/// Where bundles are built and played.
pub trait Bench {
    type Error;
    type Built;

    /// Or else what the compiler said.
    fn build(
        &self,
        bundle: &Source,
    ) -> impl Future<Output = Result<Result<Self::Built, String>, Self::Error>>;

    /// Whether the draft at a place in the bundle is right on every game.
    fn passes(
        &self,
        built: &mut Self::Built,
        draft: (&Bundle, usize),
        games: &[Game],
        limits: Limits,
    ) -> impl Future<Output = Result<bool, Self::Error>>;

    /// Told of each draft, for a progress bar.
    fn step(&self);
}

/// A draft's text, and what it means if that passes.
type Member = (Screened, String);

impl Screening<'_> {
    /// The drafts for each bundle, in order.
    pub fn rounds(&self) -> Vec<Range<usize>> {
        let (mut start, mut size) = (0, FIRST_SIZE);
        let mut rounds = Vec::new();
        while start < self.drafts {
            rounds.push(start..self.drafts.min(start + size));
            start += size;
            size = (2 * size).min(Bundle::capacity(self.base).max(FIRST_SIZE));
        }
        rounds
    }

    /// The base goes first, to show that the bundle keeps its fault. `builds_singly` is set when
    /// the source is found not to work in a bundle.
    pub async fn first_passing<B: Bench>(
        &self,
        drafts: Range<usize>,
        bench: &B,
        builds_singly: &AtomicBool,
    ) -> Result<Screened, B::Error> {
        let mut members = vec![(Screened::Blind, self.base.text.clone())];
        let member = |index| Some((Screened::Passed(index), (self.text_of)(index)?));
        members.extend(drafts.filter_map(member));
        let is_bundled = Bundle::capacity(self.base) > 1 && !builds_singly.load(Relaxed);
        if is_bundled && let Some(screened) = self.try_together(&mut members, bench).await? {
            return Ok(screened);
        }
        builds_singly.store(true, Relaxed);
        for member in members {
            match self.try_together(&mut vec![member], bench).await? {
                Some(Screened::NonePassed) | None => {}
                Some(screened) => return Ok(screened),
            }
        }
        Ok(Screened::NonePassed)
    }

    /// Drops the members that do not build. `None` if the first is one of those.
    async fn try_together<B: Bench>(
        &self,
        members: &mut Vec<Member>,
        bench: &B,
    ) -> Result<Option<Screened>, B::Error> {
        for _ in 0..MAX_BUILDS {
            let texts = Vec::from_iter(members.iter().map(|(_, text)| text.as_str()));
            let bundle = Bundle::new(self.base, &texts);
            let blamed = match bench.build(&bundle.source).await? {
                Ok(built) => return self.play(members, &bundle, built, bench).await.map(Some),
                Err(said) => bundle.blamed(&said),
            };
            if blamed.first().is_none_or(|&first| first == 0) {
                break;
            }
            let mut places = 0..;
            members.retain(|_| places.next().is_some_and(|place| !blamed.contains(&place)));
        }
        Ok(None)
    }

    async fn play<B: Bench>(
        &self,
        members: &[Member],
        bundle: &Bundle,
        mut built: B::Built,
        bench: &B,
    ) -> Result<Screened, B::Error> {
        let within = |time: Duration| Limits {
            time: time.min(self.limits.time),
            ..self.limits
        };
        // Many drafts never end. Java may first have to load its library.
        let brief = within(Duration::from_millis(match self.base.language {
            Language::Java => 300,
            _ => 60,
        }));
        let ample = within(self.limits.time / 4);
        for (place, (screened, _)) in members.iter().enumerate() {
            bench.step();
            let (built, draft) = (&mut built, (bundle, place));
            if bench.passes(built, draft, self.brief_games, brief).await?
                && bench.passes(built, draft, self.other_games, ample).await?
            {
                return Ok(*screened);
            }
        }
        Ok(Screened::NonePassed)
    }
}
