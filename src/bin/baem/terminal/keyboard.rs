//! Reads keys on a thread of its own: once a terminal has hung up, crossterm's `poll` never
//! returns.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;
use std::{io, thread};

use ratatui::crossterm::event::{self, Event};

use super::POLL_INTERVAL;

pub struct Keyboard {
    events: Receiver<io::Result<Event>>,
    /// The thread keeps reading until this is dropped.
    _lease: Arc<()>,
}

impl Keyboard {
    pub fn listen() -> Self {
        let ((sender, events), lease) = (mpsc::sync_channel(0), Arc::new(()));
        let weak_lease = Arc::downgrade(&lease);
        thread::spawn(move || {
            while weak_lease.strong_count() > 0 {
                let event = event::poll(POLL_INTERVAL)
                    .and_then(|is_ready| is_ready.then(event::read).transpose());
                if let Some(event) = event.transpose() {
                    let _ = sender.send(event);
                }
            }
        });
        Self {
            events,
            _lease: lease,
        }
    }

    pub fn next(&self, timeout: Duration) -> io::Result<Option<Event>> {
        self.events.recv_timeout(timeout).ok().transpose()
    }
}
