//! Looks for the first of many variants that passes, a combined at a time.

use std::ops::Range;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use crate::Game;
use crate::internal::contest::{Language, Limits};
use crate::internal::repair::Combined;
use crate::internal::source::Source;

/// The first bundles are small, as the likeliest variants are in them.
const FIRST_SIZE: usize = 24;
/// A compiler may keep some errors back until others are gone.
const MAX_BUILDS: usize = 4;

pub struct Prefilter<'a> {
    /// It builds, and fails the first game. Each variant is this with another text.
    pub base: &'a Source,
    /// How many there are.
    pub variants: usize,
    /// `None` for a variant that must not be run.
    pub text_of: &'a (dyn Fn(usize) -> Option<String> + Sync),
    /// Games on which a right program takes next to no time. Nearly every variant fails the first.
    pub brief_games: &'a [Game],
    pub other_games: &'a [Game],
    pub limits: Limits,
    pub is_late: &'a (dyn Fn() -> bool + Sync),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Filtered {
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
        combined: &Source,
    ) -> impl Future<Output = Result<Result<Self::Built, String>, Self::Error>>;

    /// Whether the variant at a place in the combined is right on every game.
    fn passes(
        &self,
        built: &mut Self::Built,
        variant: (&Combined, usize),
        games: &[Game],
        limits: Limits,
    ) -> impl Future<Output = Result<bool, Self::Error>>;

    /// Told of each variant, for a progress bar.
    fn step(&self);
}

/// A variant's text, and what it means if that passes.
type Member = (Filtered, String);

impl Prefilter<'_> {
    /// The variants for each combined, in order.
    pub fn rounds(&self) -> Vec<Range<usize>> {
        let (mut start, mut size) = (0, FIRST_SIZE);
        let mut rounds = Vec::new();
        while start < self.variants {
            rounds.push(start..self.variants.min(start + size));
            start += size;
            size = (2 * size).min(Combined::capacity(self.base).max(FIRST_SIZE));
        }
        rounds
    }

    /// The base goes first, to show that the combined keeps its fault. `builds_singly` is set when
    /// the source is found not to work in a combined.
    pub async fn first_passing<R: Bench>(
        &self,
        variants: Range<usize>,
        bench: &R,
        builds_singly: &AtomicBool,
    ) -> Result<Filtered, R::Error> {
        let mut members = vec![(Filtered::Blind, self.base.text.clone())];
        let member = |index| Some((Filtered::Passed(index), (self.text_of)(index)?));
        members.extend(variants.filter_map(member));
        let is_bundled = Combined::capacity(self.base) > 1 && !builds_singly.load(Relaxed);
        if is_bundled && let Some(filtered) = self.try_together(&mut members, bench).await? {
            return Ok(filtered);
        }
        builds_singly.store(true, Relaxed);
        for member in members {
            match self.try_together(&mut vec![member], bench).await? {
                Some(Filtered::NonePassed) | None => {}
                Some(filtered) => return Ok(filtered),
            }
        }
        Ok(Filtered::NonePassed)
    }

    /// Drops the members that do not build. `None` if the first is one of those.
    async fn try_together<R: Bench>(
        &self,
        members: &mut Vec<Member>,
        bench: &R,
    ) -> Result<Option<Filtered>, R::Error> {
        for _ in 0..MAX_BUILDS {
            let texts = Vec::from_iter(members.iter().map(|(_, text)| text.as_str()));
            let combined = Combined::new(self.base, &texts);
            let blamed = match bench.build(&combined.source).await? {
                Ok(built) => return self.play(members, &combined, built, bench).await.map(Some),
                Err(said) => combined.blamed(&said),
            };
            if blamed.first().is_none_or(|&first| first == 0) {
                break;
            }
            let mut places = 0..;
            members.retain(|_| places.next().is_some_and(|place| !blamed.contains(&place)));
        }
        Ok(None)
    }

    async fn play<R: Bench>(
        &self,
        members: &[Member],
        combined: &Combined,
        mut built: R::Built,
        bench: &R,
    ) -> Result<Filtered, R::Error> {
        let within = |time: Duration| Limits {
            time: time.min(self.limits.time),
            ..self.limits
        };
        // Many variants never end. Java may first have to load its library.
        let brief = within(Duration::from_millis(match self.base.language {
            Language::Java => 300,
            _ => 60,
        }));
        let ample = within(self.limits.time / 4);
        for (place, (filtered, _)) in members.iter().enumerate() {
            bench.step();
            let (built, variant) = (&mut built, (combined, place));
            if bench
                .passes(built, variant, self.brief_games, brief)
                .await?
                && bench
                    .passes(built, variant, self.other_games, ample)
                    .await?
            {
                return Ok(*filtered);
            }
        }
        Ok(Filtered::NonePassed)
    }
}
