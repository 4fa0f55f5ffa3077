//! Never a silent misread: a valid game, labelled and decorated at random, is read rightly or with
//! a message.

use baem::Game;
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use crate::read_slips::{read_in_silence, small_game};

/// Of games, for each mix of decorations.
const HUNDREDS: usize = 50;
/// For N, K, an apple, L and a turn. A `$` is a value, and a `?` any small number.
const LABELS: [&[&str]; 5] = [
    &[
        "N=$", "N $", "$ N", "size: $", "field $", "크기 $", "$칸", "$ board", "play($,", "<pre>$",
    ],
    &[
        "K=$",
        "k: $",
        "$ (K)",
        "fruit $",
        "$ apples",
        "사과 $개",
        "$개",
    ],
    &[
        "($, $)",
        "apple $ $",
        "apple ?: $ $",
        "row $ col $",
        "r=$ c=$",
        "$행 $열",
        "$ $ apple",
    ],
    &["L=$", "L $", "$ (L)", "turns $", "$ turns", "회전 $번"],
    &[
        "$, '$'",
        "turn $ $",
        "turn ?: $ $",
        "X=$ C=$",
        "$초 $",
        "$ $ turn",
    ],
];
const NOTES: &[&str] = &[
    "  # ? of ?",
    " // ?",
    " note ?",
    " (at most ?)",
    " <- ? ?",
    " 메모",
];
const TITLES: &[&str] = &[
    "예제 입력 ?",
    "Case #?:",
    "week ? day ?",
    "? people asked",
    "?번 반례",
    "limit: ?",
    "[?]",
    "?. Try ?, ?",
    "```",
];

struct Decorator(Pcg32);

impl Decorator {
    fn below(&mut self, limit: usize) -> usize {
        self.0.next_u32() as usize % limit
    }

    /// So many times in ten.
    fn sometimes(&mut self, tenths: usize, choices: &[&'static str]) -> Option<String> {
        let choice = choices[self.below(choices.len())];
        let parts = choice
            .split('?')
            .map(|part| format!("{part}{}", 1 + self.below(6)));
        let mut text = String::from_iter(parts);
        text.pop();
        (self.below(10) < tenths).then_some(text)
    }

    fn decorate(&mut self, game: &Game, [labels, notes, joins]: [usize; 3]) -> String {
        let mut text = String::new();
        for _ in 0..2 {
            text.extend(self.sometimes(3, TITLES).map(|title| title + "\n"));
        }
        let apples = game.apples().len();
        for (index, line) in game.to_string().lines().enumerate() {
            let part = index.min(2) + index.saturating_sub(apples + 1).min(2);
            let fill = |label: String| {
                line.split(' ')
                    .fold(label, |label, value| label.replacen('$', value, 1))
            };
            text += &self
                .sometimes(labels, LABELS[part])
                .map_or(line.into(), fill);
            text.extend(self.sometimes(notes, NOTES));
            // What follows a comment on its line is no part of the game.
            let is_open = !text.lines().last().unwrap().contains(['#', '/', '-']);
            text.push(if is_open && self.below(10) < joins {
                ' '
            } else {
                '\n'
            });
        }
        text
    }
}

/// The decorator makes each kind about once in 100,000 games.
#[test]
fn rare_coincidences_are_read_rightly_or_with_a_message() {
    for (text, game) in [
        (
            "5 4 apples 2 4 apple\nr=1 c=5 1 3 4 1 0 (L)",
            "5 4 2 4 1 5 1 3 4 1 0",
        ),
        (
            "4 board\n2\n3 3\napple 2 4 2 turns\n1초 L\n4 D",
            "4 2 3 3 2 4 2 1 L 4 D",
        ),
        ("3 N\nfruit 1\napple 1 2 2\n1 L\n3 D", "3 1 1 2 2 1 L 3 D"),
        (
            "6. Try 4, 6\n2 fruit 2\n2 2\n1 2 apple\n0 turns",
            "2 2 2 2 1 2 0",
        ),
        ("[5]\n2 사과 2개\n2 2\n2 1\n0", "2 2 2 2 2 1 0"),
        (
            "3칸\nfruit 1 (at most 4) 1 2 note 3\n2\n2 L\n4 D",
            "3 1 1 2 2 2 L 4 D",
        ),
        (
            "play(3,\n2\napple 2 2 (at most 1)\nr=1 c=2\n1\n2 D",
            "3 2 2 2 1 2 1 2 D",
        ),
        ("3 people asked\n2 fruit 2\n1 2\n2 2\n0", "2 2 1 2 2 2 0"),
        (
            "5 people asked\n2 k: 2\n2 2\n1 2\n2\n4 D note 6\n5 L",
            "2 2 2 2 1 2 2 4 D 5 L",
        ),
        ("N=5 0 note 2\n1 (L)\n5 D", "5 0 1 5 D"),
    ] {
        if let Some(games) = read_in_silence(text) {
            assert_eq!(games, [game.parse().unwrap()], "{text}");
        }
    }
}

#[test]
fn a_decorated_game_is_read_rightly_or_with_a_message() {
    let mut decorator = Decorator(Pcg32::new(3190, 12));
    // How often there is a label, a note and a line that joins the next, and how many in a hundred
    // must then need no message.
    for (amounts, wanted) in [
        ([10, 0, 0], 50),
        ([5, 0, 0], 70),
        ([0, 5, 0], 85),
        ([5, 0, 4], 20),
        ([6, 2, 2], 20),
    ] {
        let mut silent = 0;
        for _ in 0..100 * HUNDREDS {
            let game = small_game(&mut decorator.0);
            let text = decorator.decorate(&game, amounts);
            if let Some(games) = read_in_silence(&text) {
                assert_eq!(games, [game], "{text}");
                silent += 1;
            }
        }
        assert!(silent >= wanted * HUNDREDS, "{amounts:?}: {silent}");
    }
}
