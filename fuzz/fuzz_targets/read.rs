//! Any bytes: the reader must not panic, and what it returns must hold together.

#![no_main]

use baem::read::{Item, ReadError, Reader};
use baem::{Engine, Game};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    Reader::new(bytes)
        .chain(Reader::streaming(bytes))
        .for_each(check);
});

fn check(item: Result<Item, ReadError>) {
    match item {
        Ok(Item::Game(game)) => {
            assert_eq!(
                game.to_string()
                    .parse::<Game>()
                    .expect("the tidy form is readable"),
                game
            );
            let outcome = Engine::Leap.solve(&game);
            if game.board() <= 100 {
                assert_eq!(Engine::Deque.solve(&game), outcome);
            }
        }
        Ok(_) => {}
        Err(error) => {
            assert!(error.to_string().len() < 500);
            if let Some(position) = error.position() {
                assert!(position.line > 0 && position.column > 0);
                assert!(position.excerpt.get(position.mark.clone()).is_some());
                assert!(
                    position.excerpt.len() < 1000 && !position.excerpt.contains(char::is_control)
                );
            }
        }
    }
}
