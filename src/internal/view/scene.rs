//! What a view shows: the right game and, beside it, perhaps a mistaken one.

use super::recording::{MAX_SECONDS, Recording};
use super::story::{End, Story};
use crate::internal::mistakes::{Ending, Output, Rules};
use crate::internal::text::{Message, views};
use crate::{Game, Timeline};

pub struct Scene<'a> {
    /// Safe to print.
    pub name: String,
    right: Timeline<'a>,
    mistaken: Option<Mistaken<'a>>,
}

struct Mistaken<'a> {
    label: Message,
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
    pub fn beside(mut self, label: Message, variants: &[Rules]) -> Option<Self> {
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
    pub fn stories(&self) -> impl Iterator<Item = &dyn Story> {
        let mistaken = self
            .mistaken
            .iter()
            .map(|mistaken| &mistaken.recording as &dyn Story);
        [&self.right as &dyn Story].into_iter().chain(mistaken)
    }

    /// A title for each story, with its answer.
    pub fn labels(&self) -> Vec<Message> {
        let Some(Mistaken {
            label, recording, ..
        }) = &self.mistaken
        else {
            return vec![views::answer(self.answer())];
        };
        let mistaken = [label.clone(), describe_output(recording.end().output)];
        vec![
            views::right_label(self.answer()),
            Message::join(mistaken, ": "),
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
    pub fn events_around(&self, second: u64) -> (u64, u64) {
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
    pub fn difference(&self) -> Option<Message> {
        let Mistaken {
            recording,
            parting,
            changes_rules,
            ..
        } = self.mistaken.as_ref()?;
        let Some(second) = *parting else {
            return Some(if *changes_rules {
                views::no_difference()
            } else {
                views::only_prints_more()
            });
        };
        let (right, wrong) = (self.right.moment(second), recording.moment(second));
        let (should, does) = (right.snake, wrong.snake);
        Some(match (right.end.map(|end| end.how), wrong.end) {
            (_, Some(End { output: None, .. })) => views::parts_undefined(second - 1),
            (
                _,
                Some(End {
                    how: Ending::Stopped,
                    ..
                }),
            ) => views::parts_stopping(second),
            (Some(_), Some(end)) => views::parts_in_answer(second, describe_output(end.output)),
            (Some(_), None) => views::parts_surviving(second, right.focus()),
            (None, Some(_)) => views::parts_dying(second, wrong.focus()),
            _ if should.length != does.length => {
                views::parts_in_length(second, should.length, does.length)
            }
            _ => views::parts_in_heading(
                second,
                views::heading(should.heading),
                views::heading(does.heading),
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

/// `None` is undefined behaviour.
pub fn describe_output(output: Option<Output>) -> Message {
    match output {
        Some(Output::Number(number)) => views::prints(number),
        Some(Output::Nothing) => views::prints_nothing(),
        Some(Output::Crash) => views::crashes(),
        None => views::prints_anything(),
    }
}
