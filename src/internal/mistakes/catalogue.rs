//! Every known mistake: its id, its explanation, and its change to the rules.

use super::rules::{
    AppleShift, Cap, EatenApple, GivingUp, HeadingIndex, Rules, Scope, Tail, Timing, TurnAtOne,
};
use crate::Heading::{Down, Left, Right, Up};
use crate::internal::text::mistakes::{self, Explanation};

#[derive(Debug)]
pub struct Mistake {
    pub id: &'static str,
    pub explanation: fn() -> Explanation,
    /// Adds the mistake to the given rules. Returns one form for each way that programs make it.
    pub forms: fn(Rules) -> Vec<Rules>,
}

/// This mistake changes no rule, so the judge looks for it in the output itself.
pub const EXTRA_OUTPUT: &str = "extra-output";

const fn mistake(
    id: &'static str,
    explanation: fn() -> Explanation,
    forms: fn(Rules) -> Vec<Rules>,
) -> Mistake {
    Mistake {
        id,
        explanation,
        forms,
    }
}

pub static CATALOGUE: [Mistake; 23] = [
    mistake("start-not-solid", mistakes::start_not_solid, |rules| {
        in_either_order(Rules {
            start_unmarked: true,
            ..rules
        })
    }),
    mistake("step-cap", mistakes::step_cap, step_caps),
    mistake("time-as-duration", mistakes::time_as_duration, |rules| {
        vec![Rules {
            reads_durations: true,
            ..rules
        }]
    }),
    mistake("first-turn-only", mistakes::first_turn_only, |rules| {
        vec![Rules {
            first_turn_only: true,
            ..rules
        }]
    }),
    mistake("turn-early", mistakes::turn_early, |rules| {
        let ways = [
            TurnAtOne::BeforeFirstMove,
            TurnAtOne::Skipped,
            TurnAtOne::BlocksTheRest,
        ];
        ways.map(|way| Rules {
            timing: Timing::Early(way),
            ..rules
        })
        .into()
    }),
    mistake("turn-late", mistakes::turn_late, |rules| {
        vec![Rules {
            timing: Timing::Late,
            ..rules
        }]
    }),
    mistake("apple-stays", mistakes::apple_stays, |rules| {
        vec![Rules {
            eaten_apple: EatenApple::Stays,
            ..rules
        }]
    }),
    mistake("meal-not-solid", mistakes::meal_not_solid, |rules| {
        let apples = [rules.eaten_apple, EatenApple::GoesWithTail];
        apples
            .into_iter()
            .flat_map(|eaten_apple| {
                in_either_order(Rules {
                    meal_unmarked: true,
                    eaten_apple,
                    ..rules
                })
            })
            .collect()
    }),
    mistake(
        "stops-after-last-turn",
        mistakes::stops_after_last_turn,
        |rules| {
            let stops = [0, 1]
                .into_iter()
                .flat_map(|grace| WAYS_TO_GIVE_UP.map(|way| (grace, way)));
            stops
                .map(|stop| Rules {
                    stop_after_turns: Some(stop),
                    ..rules
                })
                .collect()
        },
    ),
    mistake(
        "apples-ignored-after-last-turn",
        mistakes::apples_ignored_after_last_turn,
        |rules| {
            vec![Rules {
                ignores_apples_after_turns: true,
                ..rules
            }]
        },
    ),
    mistake("tail-first", mistakes::tail_first, |rules| {
        let skipped = (rules.eaten_apple == EatenApple::Stays).then_some(Tail::IsSkipped);
        let tails = [Tail::LeavesFirst].into_iter().chain(skipped);
        tails.map(|tail| Rules { tail, ..rules }).collect()
    }),
    mistake(
        "left-turn-negative",
        mistakes::left_turn_negative,
        negative_indices,
    ),
    mistake("apple-transposed", mistakes::apple_transposed, |rules| {
        vec![Rules {
            transposes_apples: true,
            ..rules
        }]
    }),
    mistake("apple-off-by-one", mistakes::apple_off_by_one, |rules| {
        let shift = |(by, crashes_off_board, keeps_start)| AppleShift {
            by,
            crashes_off_board,
            keeps_start,
        };
        let shifts = [
            (1, false, false),
            (-1, false, false),
            (1, true, false),
            (-1, false, true),
        ]
        .map(shift);
        shifts
            .map(|apple_shift| Rules {
                apple_shift,
                ..rules
            })
            .into()
    }),
    mistake(
        "tail-by-neighbour",
        mistakes::tail_by_neighbour,
        scan_orders,
    ),
    mistake("no-body-collision", mistakes::no_body_collision, |rules| {
        vec![Rules {
            ignores_body: true,
            ..rules
        }]
    }),
    mistake("never-shrinks", mistakes::never_shrinks, |rules| {
        vec![Rules {
            tail: Tail::NeverMoves,
            ..rules
        }]
    }),
    mistake("turns-swapped", mistakes::turns_swapped, |rules| {
        vec![Rules {
            swaps_turns: true,
            ..rules
        }]
    }),
    mistake("board-too-big", mistakes::board_too_big, |rules| {
        moved_walls(rules, 1)
    }),
    mistake("board-too-small", mistakes::board_too_small, |rules| {
        moved_walls(rules, -1)
    }),
    mistake("answer-one-low", mistakes::answer_one_low, |rules| {
        vec![Rules {
            answer_shift: -1,
            ..rules
        }]
    }),
    mistake("answer-one-high", mistakes::answer_one_high, |rules| {
        vec![Rules {
            answer_shift: 1,
            ..rules
        }]
    }),
    mistake(EXTRA_OUTPUT, mistakes::extra_output, |_| Vec::new()),
];

impl PartialEq for Mistake {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Mistake {
    pub fn named(id: &str) -> Option<&'static Self> {
        CATALOGUE.iter().find(|mistake| mistake.id == id)
    }

    /// The rules of programs that make this mistake and no other.
    pub fn alone(&self) -> Vec<Rules> {
        (self.forms)(Rules::default())
    }
}

const WAYS_TO_GIVE_UP: [GivingUp; 5] = [
    GivingUp::PrintsClock,
    GivingUp::PrintsNextSecond,
    GivingUp::PrintsZero,
    GivingUp::PrintsNothing,
    GivingUp::Crashes,
];

fn in_either_order(rules: Rules) -> Vec<Rules> {
    [false, true]
        .map(|marks_head_before_clearing_tail| Rules {
            marks_head_before_clearing_tail,
            ..rules
        })
        .into()
}

/// Loops use `<` or `<=`, and count from 0 or 1, so the cap may be off by a second either way.
fn step_caps(rules: Rules) -> Vec<Rules> {
    let mut forms = Vec::new();
    for scope in [Scope::WholeGame, Scope::AfterTurns, Scope::AfterTurnsIfMet] {
        for (power, plus) in [
            (Some(2), 0),
            (Some(2), 1),
            (None, 0),
            (Some(2), -1),
            (None, -1),
            (None, 1),
            (Some(1), 1),
        ] {
            forms.extend(WAYS_TO_GIVE_UP.map(|way| Rules {
                cap: Some((Cap { power, plus, scope }, way)),
                ..rules
            }));
        }
    }
    forms
}

fn negative_indices(rules: Rules) -> Vec<Rules> {
    let languages = [(false, false), (true, true), (true, false)];
    let indices = languages.map(|(wraps, right_turn_wraps)| {
        (0..4).map(move |start| HeadingIndex {
            start,
            wraps,
            right_turn_wraps,
        })
    });
    indices
        .into_iter()
        .flatten()
        .map(|index| Rules {
            heading_index: Some(index),
            ..rules
        })
        .collect()
}

fn scan_orders(rules: Rules) -> Vec<Rules> {
    let order = |permutation: usize| {
        let mut unused = vec![Right, Down, Left, Up];
        [permutation / 6, permutation / 2 % 3, permutation % 2, 0].map(|index| unused.remove(index))
    };
    (0..24)
        .map(|permutation| Rules {
            tail: Tail::ByNeighbour(order(permutation)),
            ..rules
        })
        .collect()
}

fn moved_walls(rules: Rules, outward: i32) -> Vec<Rules> {
    let (near, far) = rules.wall_shift;
    [(near, outward), (outward, far), (outward, outward)]
        .map(|wall_shift| Rules {
            wall_shift,
            ..rules
        })
        .into()
}
