//! What a view shows: the correct game and, beside it, perhaps a mistake's game or a program's.

use super::divergence;
use super::recording::{MAX_BOARD, MAX_SECONDS, Recording};
use super::story::{Presence, Snake, Story, Thing, describe_output};
use super::window::Window;
use crate::internal::mistakes::{Mistake, Rules};
use crate::internal::point::Point;
use crate::internal::text::{Message, divergences, views};
use crate::internal::trace::{Difference, OwnSnake};
use crate::{Game, Timeline};

pub struct Scene<'a> {
    /// The name to show, which is safe to print.
    pub name: String,
    right: Timeline<'a>,
    other: Option<Other<'a>>,
}

struct Other<'a> {
    name: Message,
    /// What the program, or a program with the mistake, prints.
    result: Message,
    /// The mistake, if the user asked for it by name.
    mistake: Option<&'static Mistake>,
    /// `None` for a program whose snake cannot be read.
    recording: Option<Recording<'a>>,
    /// Whether the other game differs at all, if only in its answer.
    differs: bool,
    /// The first second at which the boards show the difference.
    divergence: Option<u64>,
    difference: Message,
    is_program: bool,
    own_snake: Option<OwnSnake>,
    /// More about the program. Each is a line by baem, and perhaps quoted lines. All are safe to print.
    passages: Vec<Message>,
}

impl<'a> Scene<'a> {
    pub fn new(name: String, game: &'a Game) -> Self {
        Self {
            name,
            right: Timeline::new(game),
            other: None,
        }
    }

    /// Adds the first form that gives a wrong answer, or else the first that plays differently.
    /// `None` if the game is too large to step through.
    pub fn beside(mut self, name: Message, forms: &[Rules]) -> Option<Self> {
        if !self.can_be_stepped() {
            return None;
        }
        let game = self.right.game();
        let (mut recording, mut divergence) = (Recording::new(game, &Rules::default())?, None);
        for rules in forms {
            let form = Recording::new(game, rules)?;
            let is_wrong = form.end().output != self.right.end().output;
            if is_wrong || divergence.is_none() {
                divergence = first_difference(&self.right, &form);
                recording = form;
            }
            if is_wrong {
                break;
            }
        }
        let difference = match divergence {
            Some(second) => divergence::of_mistake(&self.right, &recording, second),
            None if forms.is_empty() => divergences::only_prints_more(),
            None => divergences::no_difference(),
        };
        let result = match forms {
            [] => views::prints_more(),
            _ => describe_output(recording.end().output),
        };
        self.other = Some(Other {
            name,
            result,
            mistake: None,
            differs: divergence.is_some(),
            divergence: divergence
                .and_then(|second| first_visible(&self.right, &recording, second)),
            recording: Some(recording),
            difference,
            is_program: false,
            own_snake: None,
            passages: Vec::new(),
        });
        Some(self)
    }

    /// Adds a known mistake, which the page and the picture then explain.
    pub fn beside_mistake(self, mistake: &'static Mistake) -> Option<Self> {
        let mut scene = self.beside(Message::verbatim(mistake.id), &mistake.alone())?;
        scene.other.as_mut()?.mistake = Some(mistake);
        Some(scene)
    }

    /// Adds what a program did: its result in words, and its snake if that was read.
    pub fn beside_program(mut self, result: Message, own: Option<&OwnSnake>) -> Self {
        let game = self.right.game();
        let divergence = own.and_then(|own| own.divergence.as_ref());
        let recording = own.map(|own| Recording::of_program(game, own));
        // A wrong count is not on the boards.
        let in_play =
            divergence.filter(|found| !matches!(found.difference, Difference::Miscounts(_)));
        let visible = in_play.zip(recording.as_ref());
        let visible = visible
            .and_then(|(found, recording)| first_visible(&self.right, recording, found.second));
        let difference = match (own, divergence) {
            (None, _) => divergences::unread(self.answer(), &result),
            (_, None) => divergences::own_is_right(),
            (_, Some(divergence)) => {
                let later = visible.filter(|second| *second != divergence.second);
                let sentence = divergence::of_program(divergence, self.answer());
                Message::join(
                    [sentence]
                        .into_iter()
                        .chain(later.map(divergences::visible_from)),
                    " ",
                )
            }
        };
        self.other = Some(Other {
            name: views::yours(),
            result,
            mistake: None,
            recording,
            differs: divergence.is_some(),
            divergence: visible,
            difference,
            is_program: true,
            own_snake: own.cloned(),
            passages: Vec::new(),
        });
        self
    }

    pub fn with_passages(mut self, passages: Vec<Message>) -> Self {
        if let Some(other) = &mut self.other {
            other.passages = passages;
        }
        self
    }

    pub fn passages(&self) -> &[Message] {
        self.other.as_ref().map_or(&[], |other| &other.passages)
    }

    pub fn own_snake(&self) -> Option<&OwnSnake> {
        let own = self.other.as_ref()?.own_snake.as_ref();
        own.filter(|own| !own.activities.is_empty())
    }

    /// Whether the game is small enough to record a mistake or a program second by second.
    pub fn can_be_stepped(&self) -> bool {
        self.game().board() <= MAX_BOARD && self.answer() <= MAX_SECONDS
    }

    pub fn game(&self) -> &'a Game {
        self.right.game()
    }

    pub fn answer(&self) -> u64 {
        self.right.outcome().second
    }

    /// The correct story comes first.
    pub fn stories(&self) -> impl Iterator<Item = &dyn Story> {
        let other = self.other.iter().flat_map(|other| &other.recording);
        [&self.right as &dyn Story]
            .into_iter()
            .chain(other.map(|recording| recording as &dyn Story))
    }

    /// A title for each story, with its answer.
    pub fn labels(&self) -> Vec<Message> {
        match &self.other {
            Some(other) if self.is_pair() => self.pair_of_labels(&other.name, other),
            _ => vec![views::answer(self.answer())],
        }
    }

    /// Labels for a page or a picture. These views explain a mistake, so its id is left out. If a
    /// program's snake is not shown, the label says that the snake shown is the correct snake.
    pub fn labels_in_words(&self) -> Vec<Message> {
        match &self.other {
            Some(other) if other.mistake.is_some() => {
                self.pair_of_labels(&views::mistaken(), other)
            }
            Some(_) if !self.is_pair() => vec![views::right_label(self.answer())],
            _ => self.labels(),
        }
    }

    fn pair_of_labels(&self, name: &Message, other: &Other) -> Vec<Message> {
        let label = Message::join([name.clone(), other.result.clone()], ": ");
        vec![views::right_label(self.answer()), label]
    }

    pub fn mistake(&self) -> Option<&'static Mistake> {
        self.other.as_ref()?.mistake
    }

    /// Whether the wrong game's board shows this kind of thing at a second, or with `None` at any.
    pub fn wrong_game_shows(&self, thing: Thing, second: Option<u64>) -> bool {
        let Some(story) = self.stories().nth(1) else {
            return false;
        };
        let is_shown = |presence: &Presence| {
            let last = story.last_alive(
                presence
                    .until
                    .map_or(u64::MAX, |until| until.saturating_sub(1)),
            );
            let second = story.last_alive(second.unwrap_or(last));
            // The head hides whatever is in its cell.
            (presence.from..=last).contains(&second) && story.snake(second).head != presence.point
        };
        let mut presences = story.presences().into_iter();
        presences.any(|presence| presence.thing == thing && is_shown(&presence))
    }

    /// The board, with each wall that a living snake or a misplaced thing gets into.
    pub fn reach(&self) -> Window {
        let board = self.game().board().cast_signed();
        let mut reach = Window {
            rows: 1..=board,
            cols: 1..=board,
        };
        for story in self.stories().skip(1) {
            let path = story.path(0, story.last_alive(u64::MAX));
            let things = story.presences().into_iter().map(|presence| presence.point);
            for point in things.chain(path) {
                reach = reach.including(Point {
                    row: point.row.clamp(0, board + 1),
                    col: point.col.clamp(0, board + 1),
                });
            }
        }
        reach
    }

    pub fn is_pair(&self) -> bool {
        self.stories().count() == 2
    }

    pub fn is_of_program(&self) -> bool {
        self.other.as_ref().is_some_and(|other| other.is_program)
    }

    pub fn differs(&self) -> bool {
        self.other.as_ref().is_some_and(|other| other.differs)
    }

    /// The first second at which the two boards differ.
    pub fn divergence(&self) -> Option<u64> {
        self.other.as_ref()?.divergence
    }

    pub fn last_second(&self) -> u64 {
        self.stories()
            .map(|story| story.end().second)
            .fold(0, u64::max)
    }

    /// The nearest meals, turns or ends before and after a second.
    pub fn events_around(&self, second: u64) -> (u64, u64) {
        let mut near = Vec::from_iter(self.divergence());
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

    /// How the mistake's game, or the program's, first differs.
    pub fn difference(&self) -> Option<Message> {
        self.other.as_ref().map(|other| other.difference.clone())
    }
}

/// Heads differ only after headings do, so the cell is never the first thing to differ.
fn first_difference(right: &dyn Story, wrong: &dyn Story) -> Option<u64> {
    let first_end = right.end().second.min(wrong.end().second);
    let in_play = (0..first_end).find(|&second| right.snake(second) != wrong.snake(second));
    in_play.or((right.end() != wrong.end()).then_some(first_end))
}

/// Gives the first second, from `from` on, at which the boards look different.
fn first_visible(right: &dyn Story, wrong: &dyn Story, from: u64) -> Option<u64> {
    let last = right.end().second.max(wrong.end().second);
    (from..=last).find(|&second| {
        let [should, is] = [right, wrong].map(|story| story.moment(second));
        let length = if is.has_length {
            is.snake.length
        } else {
            should.snake.length
        };
        let things = wrong.things(wrong.last_alive(second), i32::MIN..=i32::MAX);
        should.snake != Snake { length, ..is.snake }
            || should.end.map(|end| end.how) != is.end.map(|end| end.how)
            || things
                .iter()
                .any(|&(cell, thing)| thing != Thing::Apple && cell != is.snake.head)
    })
}
