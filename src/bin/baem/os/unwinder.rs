//! Links the unwinder statically. Loading `libgcc_s` is a tenth of the time for a contest game.

#[link(name = "gcc_eh", kind = "static", modifiers = "-bundle")]
unsafe extern "C" {}
