//! The real program in a pseudo-terminal.

use std::io::{BufRead, BufReader, Read, Write};
use std::num::NonZero;
use std::sync::mpsc::{Receiver, channel};
use std::thread;
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use crate::support::{SAMPLE, Workspace};

struct Terminal {
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    emulator: vt100::Parser,
    shell: Box<dyn Child + Send + Sync>,
}

fn spawn(
    workspace: &Workspace,
    script: &str,
) -> (Box<dyn MasterPty + Send>, Box<dyn Child + Send + Sync>) {
    let pty = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut command = CommandBuilder::from_argv(["sh", "-c", script].map(Into::into).into());
    for (name, value) in workspace.command("sh").get_envs() {
        match value {
            Some(value) => command.env(name, value),
            None => command.env_remove(name),
        }
    }
    command.env("TERM", "xterm");
    command.cwd(workspace.path(""));
    (pty.master, pty.slave.spawn_command(command).unwrap())
}

impl Terminal {
    fn running(workspace: &Workspace, script: &str) -> Self {
        let (master, shell) = spawn(workspace, script);
        let (mut reader, (sender, output)) = (master.try_clone_reader().unwrap(), channel());
        thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(count @ 1..) = reader.read(&mut buffer) {
                let _ = sender.send(buffer[..count].to_vec());
            }
        });
        let keyboard = master.take_writer().unwrap();
        Self {
            master,
            keyboard,
            output,
            emulator: vt100::Parser::new(cells(24), cells(80), 0),
            shell,
        }
    }

    /// Types, then waits for the screen to show something.
    #[track_caller]
    fn press(&mut self, keys: &str, wanted: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        while !self.emulator.screen().contents().contains(wanted) {
            let Ok(bytes) = self.output.recv_timeout(Duration::from_secs(60)) else {
                panic!(
                    "wanted {wanted:?} in:\n{}",
                    self.emulator.screen().contents()
                );
            };
            self.emulator.process(&bytes);
        }
    }

    /// Waits for some text that may be overwritten at once.
    #[track_caller]
    fn wait_for_bytes(&mut self, wanted: &str) {
        let mut seen = Vec::new();
        while !String::from_utf8_lossy(&seen).contains(wanted) {
            let bytes = self
                .output
                .recv_timeout(Duration::from_secs(60))
                .expect(wanted);
            self.emulator.process(&bytes);
            seen.extend(bytes);
        }
    }

    #[track_caller]
    fn assert_restored(&mut self) {
        self.press("", "same settings");
        assert!(
            !self.emulator.screen().alternate_screen() && !self.emulator.screen().hide_cursor()
        );
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.shell.kill();
    }
}

fn cells(count: u16) -> NonZero<u16> {
    NonZero::new(count).unwrap()
}

fn checking_settings(script: &str) -> String {
    format!(
        r#"before=$(stty -g); {script}; echo "code $?"; [ "$before" = "$(stty -g)" ] && echo same settings"#
    )
}

#[test]
fn the_replay_takes_a_piped_game_obeys_keys_and_follows_a_resize() {
    let workspace = Workspace::with("game.in", SAMPLE);
    let mut terminal =
        Terminal::running(&workspace, &checking_settings("cat game.in | baem replay"));
    terminal.press("", "Second 0 of 9");
    terminal.press("\x1b[C\x1b[C\x1b[C\x1b[D", "Second 2 of 9");
    terminal.press("g5\r", "head (3,4) down, length 2");
    terminal.press(" ", "hit the wall at (7,4)");
    terminal
        .emulator
        .screen_mut()
        .set_size(cells(40), cells(120));
    terminal
        .master
        .resize(PtySize {
            rows: 40,
            cols: 120,
            ..PtySize::default()
        })
        .unwrap();
    terminal.press("", &"━".repeat(100));
    terminal.press("q", "code 0");
    terminal.assert_restored();
}

#[test]
fn the_terminal_is_restored_after_ctrl_c_and_after_a_signal() {
    let workspace = Workspace::with("game.in", SAMPLE);
    let script = checking_settings("sh -c 'echo $$ > pid; exec baem replay game.in'");
    for keys in ["\x03", ""] {
        let mut terminal = Terminal::running(&workspace, &script);
        terminal.press("", "Second 0 of 9");
        if keys.is_empty() {
            workspace.shell("kill $(cat pid)").ok();
        }
        terminal.press(keys, "code");
        terminal.assert_restored();
    }
}

#[test]
fn the_replay_ends_when_its_terminal_is_closed() {
    let workspace = Workspace::with("game.in", SAMPLE);
    for script in [
        "exec baem replay game.in",
        "trap '' HUP; cat game.in | baem replay",
    ] {
        let (master, mut shell) = spawn(&workspace, script);
        let mut lines = BufReader::new(master.try_clone_reader().unwrap()).split(b'q');
        assert!(lines.next().is_some_and(|screen| screen.is_ok()));
        drop((lines, master));
        let has_ended = (0..600).any(|_| {
            thread::sleep(Duration::from_millis(50));
            shell.try_wait().unwrap().is_some()
        });
        assert!(has_ended, "{script}");
    }
}

#[test]
fn a_pasted_game_is_answered_without_ctrl_d() {
    let workspace = Workspace::new();
    let mut terminal = Terminal::running(&workspace, "baem");
    terminal.press("", "Paste a game");
    terminal.press(SAMPLE, "17 D\n9");
}

#[test]
fn the_judge_says_that_a_program_is_wrong_before_it_has_finished() {
    let workspace = Workspace::new();
    // It is wrong on sample 1, and never ends on another game.
    let script = "baem judge --time-limit 600 -- sh -c 'read n; [ $n = 6 ] || sleep 600'";
    let mut terminal = Terminal::running(&workspace, script);
    terminal.press("", "Wrong answer. Running the other games");
    terminal.press("\x03", "");
}

#[test]
fn the_judge_shows_progress() {
    let workspace = Workspace::new();
    let mut terminal = Terminal::running(&workspace, "baem judge -- baem");
    terminal.press("", "Judging");
    terminal.press("", "Accepted");
    assert!(!terminal.emulator.screen().contents().contains("Judging"));
}

#[test]
fn a_class_has_one_bar_and_a_table_as_wide_as_the_terminal() {
    let workspace = Workspace::with("class/ann.rs", "fn main() {");
    workspace.put("class/ben.rs", "fn main() {");
    workspace.put("class/cy.zip", "PK");
    let mut terminal = Terminal::running(&workspace, "stty cols 50; baem judge class 2>&1");
    terminal.wait_for_bytes("[#####-----------] 1/3 Compiling");
    terminal.press(
        "",
        "\n    this file is an archive. Unpack it into a\n    folder of the same name, and judge again.",
    );
}
