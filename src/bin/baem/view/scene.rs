//! What a view shows: the right game and, beside it, perhaps a mistaken one.

use baem::{Game, Timeline};

use super::recording::{MAX_SECONDS, Recording};
use super::story::{End, Story};
use crate::mistakes::{Ending, Output, Rules};
use crate::text::views as text;

pub struct Scene<'a> {
    /// Safe to print.
    pub name: String,
    right: Timeline<'a>,
    mistaken: Option<Mistaken<'a>>,
}

struct Mistaken<'a> {
    label: String,
    recording: Recording<'a>,
    parting: Option<u64>,
    changes_rules: bool,
}

impl<'a> Scene<'a> {
    pub fn new(name: String, game: &'a Game) -> Self {
        Self {
            name,
            right: Timeline::new(game),
            mistaken: None,
        }
    }

    /// Adds the first variant that gives a wrong answer, or else the first that plays differently.
    /// `None` if the game is too large to step through.
    pub fn beside(mut self, label: String, variants: &[Rules]) -> Option<Self> {
        if self.answer() > MAX_SECONDS {
            return None;
        }
        let game = self.right.game();
        let (mut recording, mut parting) = (Recording::new(game, &Rules::default())?, None);
        for rules in variants {
            let variant = Recording::new(game, rules)?;
            let is_wrong = variant.end().output != self.right.end().output;
            if is_wrong || parting.is_none() {
                parting = first_difference(&self.right, &variant);
                recording = variant;
            }
            if is_wrong {
                break;
            }
        }
        self.mistaken = Some(Mistaken {
            label,
            recording,
            parting,
            changes_rules: !variants.is_empty(),
        });
        Some(self)
    }

    pub fn game(&self) -> &'a Game {
        self.right.game()
    }

    pub fn answer(&self) -> u64 {
        self.right.outcome().second
    }

    /// The right one first.
    pub(super) fn stories(&self) -> impl Iterator<Item = &dyn Story> {
        let mistaken = self
            .mistaken
            .iter()
            .map(|mistaken| &mistaken.recording as &dyn Story);
        [&self.right as &dyn Story].into_iter().chain(mistaken)
    }

    /// A title for each story, with its answer.
    pub(super) fn labels(&self) -> Vec<String> {
        let Some(Mistaken {
            label, recording, ..
        }) = &self.mistaken
        else {
            return vec![text::answer(self.answer())];
        };
        vec![
            text::right_label(self.answer()),
            format!("{label}: {}", output(recording.end())),
        ]
    }

    pub fn is_pair(&self) -> bool {
        self.mistaken.is_some()
    }

    /// The first second at which the two differ.
    pub fn parting(&self) -> Option<u64> {
        self.mistaken.as_ref()?.parting
    }

    pub fn last_second(&self) -> u64 {
        self.stories()
            .map(|story| story.end().second)
            .fold(0, u64::max)
    }

    /// The nearest meals, turns or ends before and after a second.
    pub(super) fn events_around(&self, second: u64) -> (u64, u64) {
        let mut near = Vec::from_iter(self.parting());
        for story in self.stories() {
            let (meals, turns) = (story.meals(), story.turns());
            let meal = meals
                .partition_point(|&meal| meal < second)
                .saturating_sub(1);
            let turn = turns
                .partition_point(|turn| turn.second() < second)
                .saturating_sub(1);
            near.extend(meals[meal..].iter().take(3));
            near.extend(turns[turn..].iter().take(3).map(|turn| turn.second()));
            near.push(story.end().second);
        }
        let before = near.iter().copied().filter(|&event| event < second).max();
        let after = near.iter().copied().filter(|&event| event > second).min();
        (before.unwrap_or(0), after.unwrap_or(second))
    }

    /// For a pair, one sentence on what differs first.
    pub fn difference(&self) -> Option<String> {
        let Mistaken {
            recording,
            parting,
            changes_rules,
            ..
        } = self.mistaken.as_ref()?;
        let Some(second) = *parting else {
            return Some(if *changes_rules {
                text::no_difference()
            } else {
                text::only_prints_more()
            });
        };
        let (right, wrong) = (self.right.moment(second), recording.moment(second));
        let (should, does) = (right.snake, wrong.snake);
        Some(match (right.end.map(|end| end.how), wrong.end) {
            (_, Some(End { output: None, .. })) => text::parts_undefined(second - 1),
            (
                _,
                Some(End {
                    how: Ending::Stopped,
                    ..
                }),
            ) => text::parts_stopping(second),
            (Some(_), Some(end)) => text::parts_in_answer(second, output(end)),
            (Some(_), None) => text::parts_surviving(second, right.focus()),
            (None, Some(_)) => text::parts_dying(second, wrong.focus()),
            _ if should.length != does.length => {
                text::parts_in_length(second, should.length, does.length)
            }
            _ => text::parts_in_heading(
                second,
                text::heading(should.heading),
                text::heading(does.heading),
            ),
        })
    }
}

/// Heads part only after headings do, so the cell is never the first thing to differ.
fn first_difference(right: &dyn Story, wrong: &dyn Story) -> Option<u64> {
    let first_end = right.end().second.min(wrong.end().second);
    let in_play = (0..first_end).find(|&second| right.snake(second) != wrong.snake(second));
    in_play.or((right.end() != wrong.end()).then_some(first_end))
}

fn output(end: End) -> String {
    end.output.map_or_else(text::prints_anything, Output::words)
}
