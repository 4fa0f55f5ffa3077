//! Where the replay is, and what each key does.

use std::time::Duration;

use baem::internal::view::Scene;
use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

/// Playback speeds, in game seconds per real second.
const SPEEDS: [u64; 12] = [
    1,
    2,
    4,
    8,
    15,
    30,
    120,
    900,
    30_000,
    3_000_000,
    3_000_000_000,
    3_000_000_000_000,
];
const FRAMES_A_SECOND: u64 = 30;

pub struct Player<'a> {
    pub scene: &'a Scene<'a>,
    pub second: u64,
    pub is_playing: bool,
    /// The digits so far, while a second is being typed.
    pub typed: Option<String>,
    pub has_quit: bool,
    gear: usize,
}

impl<'a> Player<'a> {
    pub fn new(scene: &'a Scene<'a>, second: u64) -> Self {
        Self {
            scene,
            second,
            is_playing: false,
            typed: None,
            has_quit: false,
            gear: 2,
        }
    }

    pub fn speed(&self) -> u64 {
        SPEEDS[self.gear]
    }

    /// The time between ticks, while playing.
    pub fn interval(&self) -> Option<Duration> {
        self.is_playing
            .then(|| Duration::from_secs(1) / self.speed().min(FRAMES_A_SECOND) as u32)
    }

    pub fn tick(&mut self) {
        self.go_to(self.second + self.speed().div_ceil(FRAMES_A_SECOND));
        self.is_playing = self.second < self.scene.last_second();
    }

    pub fn press(&mut self, key: KeyEvent) {
        if key.modifiers.contains(KeyModifiers::CONTROL) {
            self.has_quit |= matches!(key.code, KeyCode::Char('c' | 'd'));
        } else if let Some(typed) = self.typed.take() {
            self.type_on(typed, key.code);
        } else {
            self.command(key.code);
        }
    }

    fn command(&mut self, key: KeyCode) {
        let last = self.scene.last_second();
        // Each Hangul letter is on the same key as its Latin letter, for Korean input mode.
        match key {
            KeyCode::Char('q' | 'ㅂ') | KeyCode::Esc => self.has_quit = true,
            KeyCode::Char(' ') => {
                self.is_playing = !self.is_playing;
                self.second = if self.second == last { 0 } else { self.second };
            }
            KeyCode::Right | KeyCode::Char('l') => self.go_to(self.second + 1),
            KeyCode::Left | KeyCode::Char('h') => self.go_to(self.second.saturating_sub(1)),
            KeyCode::Char('n' | 'ㅜ') => self.go_to(self.scene.events_around(self.second).1),
            KeyCode::Char('p' | 'ㅔ') => self.go_to(self.scene.events_around(self.second).0),
            KeyCode::Char('d' | 'ㅇ') => {
                self.go_to(self.scene.divergence().unwrap_or(self.second))
            }
            KeyCode::Home | KeyCode::Char('s' | 'ㄴ') => self.go_to(0),
            KeyCode::End | KeyCode::Char('e' | 'ㄷ' | 'G') => self.go_to(last),
            KeyCode::Char('g' | 'ㅎ') => self.type_on(String::new(), KeyCode::Null),
            KeyCode::Char('0'..='9') => self.type_on(String::new(), key),
            KeyCode::Up | KeyCode::Char('+' | '=') if self.speed() < last.max(FRAMES_A_SECOND) => {
                self.gear = (self.gear + 1).min(SPEEDS.len() - 1);
            }
            KeyCode::Down | KeyCode::Char('-') => self.gear = self.gear.saturating_sub(1),
            _ => {}
        }
    }

    fn type_on(&mut self, mut typed: String, key: KeyCode) {
        self.is_playing = false;
        match key {
            KeyCode::Enter => return self.go_to(typed.parse().unwrap_or(self.second)),
            KeyCode::Esc | KeyCode::Char('q') => return,
            KeyCode::Backspace => typed.truncate(typed.len().saturating_sub(1)),
            // Nineteen digits always fit a `u64`.
            KeyCode::Char(digit @ '0'..='9') if typed.len() < 19 => typed.push(digit),
            _ => {}
        }
        self.typed = Some(typed);
    }

    fn go_to(&mut self, second: u64) {
        self.second = second.min(self.scene.last_second());
        self.is_playing = false;
    }
}
