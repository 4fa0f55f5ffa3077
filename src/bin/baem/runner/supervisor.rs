//! The state that all programs share during one call of the command.

use crate::os::Orphans;
use crate::progress::Progress;

pub struct Supervisor {
    pub progress: Progress,
    pub orphans: Orphans,
}

impl Drop for Supervisor {
    /// A host's children become orphans only when the host is gone, so some may still be left.
    fn drop(&mut self) {
        self.orphans.end();
    }
}
