//! Lays out the screen: the boards, the list of turns, the clock and the keys.

use baem::internal::text::{Locale, Message, views};
use ratatui::Frame as Screen;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Paragraph, Wrap};
use unicode_width::UnicodeWidthStr;

use super::player::Player;
use super::viewport::Viewport;

const SMALLEST: (u16, u16) = (40, 12);
const SMALLEST_FOR_PAIR: (u16, u16) = (50, 16);
const OVERVIEW_HEIGHT: u16 = 9;

pub fn draw(screen: &mut Screen, player: &Player, locale: Locale) {
    let (area, scene) = (screen.area(), player.scene);
    let (width, height) = if scene.is_pair() {
        SMALLEST_FOR_PAIR
    } else {
        SMALLEST
    };
    if area.width < width || area.height < height {
        return screen.render_widget(
            Paragraph::new(views::too_small().localize(locale)).wrap(Wrap { trim: true }),
            area,
        );
    }
    let keys = key_lines(player, area.width.into(), locale);
    let difference = scene.difference().unwrap_or_default().localize(locale);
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
        views::playing(player.speed())
    } else {
        views::paused(player.speed())
    };
    let clock = views::second_of(player.second, scene.last_second());
    screen.render_widget(
        Line::from_iter([
            clock.localize(locale).bold(),
            format!("  {}  ", status.localize(locale)).into(),
            scene.name.as_str().dim(),
        ]),
        top,
    );
    draw_boards(screen, player, middle, locale);
    screen.render_widget(
        Paragraph::new(difference).wrap(Wrap { trim: true }),
        sentence,
    );
    screen.render_widget(progress(player, bar.width), bar);
    screen.render_widget(Paragraph::new(keys), bottom);
}

fn draw_boards(screen: &mut Screen, player: &Player, area: Rect, locale: Locale) {
    let scene = player.scene;
    let widest_turn = scene
        .game()
        .turns()
        .last()
        .map_or(0, |turn| turn.to_string().len() as u16);
    let side_width = (widest_turn + 4).max(if scene.is_pair() { 14 } else { 18 });
    let [boards, mut side] = area.layout(&Layout::horizontal([Fill(1), Length(side_width)]));
    let places = Layout::horizontal(scene.stories().map(|_| Fill(1))).split(boards);

    for (index, (story, label)) in scene.stories().zip(scene.labels()).enumerate() {
        let place = places[index];
        let block = panel(label, locale);
        let [grid, caption] = block
            .inner(place)
            .layout(&Layout::vertical([Fill(1), Length(2)]));
        let viewport = Viewport::new(story, player.second, grid.as_size());
        let moment = viewport.frame.moment;
        screen.render_widget(block, place);
        screen.render_widget(Paragraph::new(viewport.lines()), grid);
        let state = moment.state().localize(locale);
        let events = moment.events().localize(locale);
        screen.render_widget(
            Paragraph::new(vec![state.into(), events.bold().into()]),
            caption,
        );

        if index == 0 && !viewport.window.shows_all_of(viewport.frame.board) {
            let place;
            [side, place] = side.layout(&Layout::vertical([
                Fill(1),
                Length(OVERVIEW_HEIGHT.min(side.height / 2)),
            ]));
            let block = panel(views::overview(), locale);
            screen.render_widget(
                Paragraph::new(viewport.overview(block.inner(place).as_size())).block(block),
                place,
            );
        }
    }
    draw_turns(screen, player, side, locale);
}

fn draw_turns(screen: &mut Screen, player: &Player, area: Rect, locale: Locale) {
    let block = panel(views::turns(), locale);
    let turns = player.scene.game().turns();
    let height = usize::from(block.inner(area).height);
    let made_at_last = turns.partition_point(|turn| turn.second() < player.scene.answer());
    let next = turns[..made_at_last].partition_point(|turn| turn.second() <= player.second);
    let first = next
        .saturating_sub(height / 3)
        .min(turns.len().saturating_sub(height));
    let lines = turns
        .iter()
        .enumerate()
        .skip(first)
        .take(height)
        .map(|(index, turn)| match index.cmp(&next) {
            // The correct game ends before this turn.
            _ if index >= made_at_last => {
                Line::from_iter(["x ".dim(), turn.to_string().dim().crossed_out()])
            }
            std::cmp::Ordering::Less => Line::from(format!("  {turn}").dim()),
            std::cmp::Ordering::Equal => Line::from(format!("> {turn}").cyan().bold()),
            std::cmp::Ordering::Greater => Line::from(format!("  {turn}")),
        });
    screen.render_widget(Paragraph::new(Vec::from_iter(lines)).block(block), area);
}

fn panel(title: Message, locale: Locale) -> Block<'static> {
    Block::bordered()
        .border_type(BorderType::Rounded)
        .title(format!(" {} ", title.localize(locale)).bold())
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

fn key_lines(player: &Player, width: usize, locale: Locale) -> Vec<Line<'static>> {
    let mut keys = vec![
        ("Space", views::play()),
        ("←→", views::step()),
        ("↑↓", views::speed()),
        ("p n", views::event()),
        ("g", views::go_to()),
        ("s e", views::start_and_end()),
    ];
    if player.scene.divergence().is_some() {
        keys.push(("d", views::first_difference()));
    }
    keys.push(("q", views::quit()));

    let mut lines: Vec<Line> = Vec::new();
    for (key, action) in keys {
        let action = action.localize(locale);
        if lines
            .last()
            .is_none_or(|line| line.width() + key.width() + 1 + action.width() > width)
        {
            lines.push(Line::default());
        }
        let last = lines.len() - 1;
        lines[last].extend([key.cyan().bold(), format!(" {action}  ").into()]);
    }
    // The prompt takes as many lines as the keys, so that the board does not move.
    if let Some(typed) = &player.typed {
        lines.fill(Line::default());
        lines[0] = views::typing(typed).localize(locale).into();
    }
    lines
}

#[cfg(test)]
mod tests {
    use baem::internal::cases::designed_set;
    use baem::internal::mistakes::Mistake;
    use baem::internal::view::Scene;
    use ratatui::Terminal;
    use ratatui::backend::TestBackend;
    use ratatui::crossterm::event::KeyCode;

    use super::*;

    fn screen(case: &str, mistake: Option<&str>, keys: &str, size: (u16, u16)) -> String {
        screen_in(Locale::En, case, mistake, keys, size)
    }

    fn screen_in(
        locale: Locale,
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
            scene = scene.beside_mistake(Mistake::named(id).unwrap()).unwrap();
        }
        let mut player = Player::new(&scene, scene.divergence().unwrap_or(0));
        for key in keys.chars() {
            let code = if key == '\n' {
                KeyCode::Enter
            } else {
                KeyCode::Char(key)
            };
            player.press(code.into());
        }
        let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
        terminal
            .draw(|screen| draw(screen, &player, locale))
            .unwrap();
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
        let korean = screen_in(
            Locale::Ko,
            "onto-tail-going-up",
            Some("tail-first"),
            "",
            (80, 24),
        );
        insta::assert_snapshot!(korean);
    }

    #[test]
    fn a_turn_that_the_snake_dies_before_is_not_shown_as_made() {
        let shown = screen("sample-3", None, "e", (80, 24));
        assert!(
            shown.contains("│  11 D") && shown.contains("│x 13 L"),
            "{shown}"
        );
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
