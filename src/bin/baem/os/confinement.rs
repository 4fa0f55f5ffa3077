//! Stops a process from changing files outside one folder, on systems that support this.
//!
//! This is the second guard on a variant. The first is `baem::internal::safety`.

use std::path::Path;
use std::process::Command;

/// Uses as much of Landlock as the kernel has, which may be none. From Linux 6.7 it also stops TCP.
#[cfg(target_os = "linux")]
pub fn confine(command: &mut Command, folder: &Path) {
    use std::os::unix::process::CommandExt;

    use landlock::{
        ABI, Access, AccessFs, AccessNet, Ruleset, RulesetAttr, RulesetCreatedAttr,
        path_beneath_rules,
    };

    let writing = AccessFs::from_write(ABI::V4);
    let writable = path_beneath_rules([folder, "/dev/null".as_ref()], writing);
    let mut rules = Ruleset::default()
        .handle_access(writing)
        .and_then(|rules| rules.handle_access(AccessNet::from_all(ABI::V4)))
        .and_then(Ruleset::create)
        .and_then(|rules| rules.add_rules(writable))
        .ok();
    let restrict = move || {
        let _ = rules.take().map(|rules| rules.restrict_self());
        Ok(())
    };
    // SAFETY: `restrict_self` makes only system calls, which are allowed between fork and exec.
    unsafe { command.pre_exec(restrict) };
}

#[cfg(not(target_os = "linux"))]
pub fn confine(_command: &mut Command, _folder: &Path) {}
