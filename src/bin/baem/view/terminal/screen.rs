//! Lays out the screen: the boards, the list of turns, the clock and the keys.

use ratatui::Frame as Screen;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Paragraph, Wrap};
use unicode_width::UnicodeWidthStr;

use super::board::Board;
use super::player::Player;
use crate::text::views as text;

const SMALLEST: (u16, u16) = (40, 12);
const SMALLEST_FOR_PAIR: (u16, u16) = (50, 16);
const OVERVIEW_HEIGHT: u16 = 9;

pub fn draw(screen: &mut Screen, player: &Player) {
    let (area, scene) = (screen.area(), player.scene);
    let (width, height) = if scene.is_pair() {
        SMALLEST_FOR_PAIR
    } else {
        SMALLEST
    };
    if area.width < width || area.height < height {
        return screen.render_widget(
            Paragraph::new(text::too_small()).wrap(Wrap { trim: true }),
            area,
        );
    }
    let keys = key_lines(player, area.width.into());
    let difference = scene.difference().unwrap_or_default();
    // Wrapping at words wastes a little of each line.
    let difference_height = difference.width().div_ceil(usize::from(area.width) - 8) as u16;
    let [top, middle, sentence, bar, bottom] = area.layout(&Layout::vertical([
        Length(1),
        Fill(1),
        Length(difference_height),
        Length(1),
        Length(keys.len() as u16),
    ]));

    let status = if player.is_playing {
        text::playing(player.speed())
    } else {
        text::paused(player.speed())
    };
    let clock = text::second_of(player.second, scene.last_second());
    screen.render_widget(
        Line::from_iter([
            clock.bold(),
            format!("  {status}  ").into(),
            scene.name.as_str().dim(),
        ]),
        top,
    );
    draw_boards(screen, player, middle);
    screen.render_widget(
        Paragraph::new(difference).wrap(Wrap { trim: true }),
        sentence,
    );
    screen.render_widget(progress(player, bar.width), bar);
    screen.render_widget(Paragraph::new(keys), bottom);
}

fn draw_boards(screen: &mut Screen, player: &Player, area: Rect) {
    let scene = player.scene;
    let widest_turn = scene
        .game()
        .turns()
        .last()
        .map_or(0, |turn| turn.to_string().len() as u16);
    let side_width = (widest_turn + 4).max(if scene.is_pair() { 14 } else { 18 });
    let [boards, mut side] = area.layout(&Layout::horizontal([Fill(1), Length(side_width)]));
    let places = Layout::horizontal(scene.stories().map(|_| Fill(1))).split(boards);

    for (index, ((story, label), &place)) in scene
        .stories()
        .zip(scene.labels())
        .zip(places.iter())
        .enumerate()
    {
        let block = panel(label);
        let [grid, caption] = block
            .inner(place)
            .layout(&Layout::vertical([Fill(1), Length(2)]));
        let board = Board::new(story, player.second, grid.as_size());
        let moment = board.frame.moment;
        screen.render_widget(block, place);
        screen.render_widget(Paragraph::new(board.lines()), grid);
        screen.render_widget(
            Paragraph::new(vec![moment.state().into(), moment.events().bold().into()]),
            caption,
        );

        if index == 0 && !board.window.shows_all_of(board.frame.board) {
            let place;
            [side, place] = side.layout(&Layout::vertical([
                Fill(1),
                Length(OVERVIEW_HEIGHT.min(side.height / 2)),
            ]));
            let block = panel(text::overview());
            screen.render_widget(
                Paragraph::new(board.overview(block.inner(place).as_size())).block(block),
                place,
            );
        }
    }
    draw_turns(screen, player, side);
}

fn draw_turns(screen: &mut Screen, player: &Player, area: Rect) {
    let block = panel(text::turns());
    let (turns, height) = (
        player.scene.game().turns(),
        usize::from(block.inner(area).height),
    );
    let next = turns.partition_point(|turn| turn.second() <= player.second);
    let first = next
        .saturating_sub(height / 3)
        .min(turns.len().saturating_sub(height));
    let lines = turns
        .iter()
        .enumerate()
        .skip(first)
        .take(height)
        .map(|(index, turn)| match index.cmp(&next) {
            std::cmp::Ordering::Less => Line::from(format!("  {turn}").dim()),
            std::cmp::Ordering::Equal => Line::from(format!("> {turn}").cyan().bold()),
            std::cmp::Ordering::Greater => Line::from(format!("  {turn}")),
        });
    screen.render_widget(Paragraph::new(Vec::from_iter(lines)).block(block), area);
}

fn panel(title: String) -> Block<'static> {
    Block::bordered()
        .border_type(BorderType::Rounded)
        .title(format!(" {title} ").bold())
}

fn progress(player: &Player, width: u16) -> Line<'static> {
    let room = usize::from(width) - 1;
    let done = (u128::from(player.second) * room as u128 / u128::from(player.scene.last_second()))
        as usize;
    Line::from_iter([
        ("━".repeat(done) + "●").cyan(),
        "─".repeat(room - done).dim(),
    ])
}

fn key_lines(player: &Player, width: usize) -> Vec<Line<'static>> {
    let mut keys = vec![
        ("Space", text::play()),
        ("←→", text::step()),
        ("↑↓", text::speed()),
        ("p n", text::event()),
        ("g", text::go_to()),
        ("s e", text::start_and_end()),
    ];
    keys.extend(
        player
            .scene
            .parting()
            .map(|_| ("d", text::first_difference())),
    );
    keys.push(("q", text::quit()));

    let mut lines: Vec<Line> = Vec::new();
    for (key, action) in keys {
        if lines
            .last()
            .is_none_or(|line| line.width() + key.width() + 1 + action.width() > width)
        {
            lines.push(Line::default());
        }
        let last = lines.len() - 1;
        lines[last].extend([key.cyan().bold(), format!(" {action}  ").into()]);
    }
    // The prompt takes the same room, so that the board stays still.
    if let Some(typed) = &player.typed {
        lines.fill(Line::default());
        lines[0] = text::typing(typed).into();
    }
    lines
}

#[cfg(test)]
mod tests {
    use ratatui::Terminal;
    use ratatui::backend::TestBackend;
    use ratatui::crossterm::event::KeyCode;

    use super::*;
    use crate::cases::designed_set;
    use crate::mistakes::Mistake;
    use crate::text::{Language, in_language};
    use crate::view::Scene;

    fn screen(
        case: &str,
        mistake: Option<&str>,
        keys: &str,
        (width, height): (u16, u16),
    ) -> String {
        let game = designed_set()
            .into_iter()
            .find(|known| known.name == case)
            .unwrap()
            .game;
        let mut scene = Scene::new(case.into(), &game);
        if let Some(id) = mistake {
            scene = scene
                .beside(id.into(), &Mistake::named(id).unwrap().alone())
                .unwrap();
        }
        let mut player = Player::new(&scene, scene.parting().unwrap_or(0));
        keys.chars().for_each(|key| {
            player.press(
                if key == '\n' {
                    KeyCode::Enter
                } else {
                    KeyCode::Char(key)
                }
                .into(),
            )
        });
        let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
        terminal.draw(|screen| draw(screen, &player)).unwrap();
        terminal.backend().to_string()
    }

    #[test]
    fn a_small_game_is_shown_whole() {
        insta::assert_snapshot!(screen("sample-2", None, "g11\n", (80, 24)));
    }

    #[test]
    fn the_largest_board_follows_the_head_and_has_an_overview() {
        insta::assert_snapshot!(screen("100-cells-onto-tail", None, "e", (80, 24)));
    }

    #[test]
    fn a_pair_opens_where_it_parts() {
        let korean = || screen("onto-tail-going-up", Some("tail-first"), "", (80, 24));
        insta::assert_snapshot!(in_language(Language::Ko, korean));
    }

    #[test]
    fn keys_move_between_events() {
        // Sample 1 turns at 3, eats at 5 and ends at 9.
        for (keys, second) in [
            ("n", 3),
            ("nn", 5),
            ("nnn", 9),
            ("nnnn", 9),
            ("epp", 3),
            ("lllh", 2),
            ("99\n", 9),
            ("es", 0),
        ] {
            assert!(
                screen("sample-1", None, keys, (80, 24)).contains(&format!("Second {second} of 9")),
                "{keys}"
            );
        }
    }

    #[test]
    fn any_size_shows_how_to_quit() {
        for size in [(20, 5), (39, 30), (40, 12), (41, 13), (60, 12), (300, 120)] {
            let shown = screen("answer-10000", Some("board-too-big"), "e", size);
            assert!(shown.contains("quit"), "{shown}");
        }
    }
}
