//! The full-screen replay. This file has the event loop.

mod keyboard;
mod player;
mod screen;
mod viewport;

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use baem::internal::text::Locale;
use baem::internal::view::Scene;
use keyboard::Keyboard;
use player::Player;
use ratatui::DefaultTerminal;
use ratatui::crossterm::event::{Event, KeyEventKind};

use crate::interrupt;

/// How long a signal may go unnoticed.
const POLL_INTERVAL: Duration = Duration::from_millis(100);

/// Runs until the user quits. The terminal is restored after an error, a panic or a signal too.
pub fn replay(scene: &Scene, second: u64, locale: Locale) -> io::Result<()> {
    interrupt::catch_signals();
    let result = ratatui::try_init().and_then(|mut terminal| {
        let result = play(&mut terminal, Player::new(scene, second), locale);
        if terminal.show_cursor().is_err() {
            // The terminal is gone. `Terminal`'s drop would try to print an error, and panic.
            std::mem::forget(terminal);
        }
        result
    });
    result.and(ratatui::try_restore())
}

fn play(terminal: &mut DefaultTerminal, mut player: Player, locale: Locale) -> io::Result<()> {
    let keyboard = Keyboard::listen();
    let (mut last_tick, mut is_stale) = (Instant::now(), true);
    while !player.has_quit && !interrupt::is_pending() && io::stdout().is_terminal() {
        if is_stale {
            terminal.draw(|frame| screen::draw(frame, &player, locale))?;
        }
        let until_tick = player
            .interval()
            .map(|interval| interval.saturating_sub(last_tick.elapsed()));
        let event = keyboard.next(until_tick.unwrap_or(POLL_INTERVAL).min(POLL_INTERVAL))?;
        is_stale = event.is_some();
        if let Some(Event::Key(key)) = event
            && key.kind != KeyEventKind::Release
        {
            player.press(key);
        }
        match player.interval() {
            Some(interval) if last_tick.elapsed() < interval => continue,
            Some(_) => {
                player.tick();
                is_stale = true;
            }
            None => {}
        }
        last_tick = Instant::now();
    }
    Ok(())
}
