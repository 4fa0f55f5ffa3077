//! Works on many items at once, and gives the same results as a simple loop would.

use std::sync::OnceLock;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;

/// Gives the results in order, up to and including the first result that `is_last`. Each worker has
/// its own thread.
///
/// The last argument of `work` tells whether the item is no longer needed. `work` may then give up,
/// and its result is dropped.
pub fn map_until<Item: Sync, Worker: Send, Made: Send + Sync>(
    items: &[Item],
    workers: &mut [Worker],
    work: impl Fn(&mut Worker, &Item, &dyn Fn() -> bool) -> Made + Sync,
    is_last: impl Fn(&Made) -> bool + Sync,
) -> Vec<Made> {
    let results: Vec<OnceLock<Made>> = items.iter().map(|_| OnceLock::new()).collect();
    let next = AtomicUsize::new(0);
    let needed = AtomicUsize::new(items.len());

    let work_in = |worker: &mut Worker| loop {
        let index = next.fetch_add(1, Relaxed);
        let is_needless = || index >= needed.load(Relaxed);
        if is_needless() {
            break;
        }
        let result = results[index].get_or_init(|| work(worker, &items[index], &is_needless));
        if is_last(result) {
            needed.fetch_min(index + 1, Relaxed);
        }
    };
    thread::scope(|scope| {
        for worker in workers {
            scope.spawn(move || work_in(worker));
        }
    });

    results
        .into_iter()
        .take(needed.into_inner())
        .filter_map(OnceLock::into_inner)
        .collect()
}

#[cfg(test)]
mod tests {
    use std::sync::Barrier;

    use super::*;

    #[test]
    fn the_first_failure_in_order_ends_the_results_even_if_it_is_found_later() {
        // Items 3 and 4 both fail. Item 3 waits until 5 is cancelled, which needs 4 to fail first.
        let all_begun = Barrier::new(3);
        let called_off = Barrier::new(2);
        let work = |_: &mut (), &item: &u32, is_needless: &dyn Fn() -> bool| {
            if (3..=5).contains(&item) {
                all_begun.wait();
            }
            while item == 5 && !is_needless() {
                thread::yield_now();
            }
            if item == 3 || item == 5 {
                called_off.wait();
            }
            item
        };
        let items = Vec::from_iter(0..100);
        let results = map_until(&items, &mut [(); 3], work, |&item| item == 3 || item == 4);
        assert_eq!(results, [0, 1, 2, 3]);
    }
}
