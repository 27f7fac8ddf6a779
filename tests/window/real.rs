//! The real program in a real window, under Xvfb and worked by xdotool.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use tempfile::TempDir;

/// Only a hang takes this long, however busy the machine.
const PATIENCE: Duration = Duration::from_secs(90);

struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

/// A display of the test's own, and an empty folder to work in.
struct Desktop {
    _server: Running,
    display: String,
    folder: TempDir,
}

impl Desktop {
    fn start() -> Option<Desktop> {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args([
            "-displayfd",
            "1",
            "-noreset",
            "-screen",
            "0",
            "1280x800x24",
            "-nolisten",
            "tcp",
            "-fbdir",
        ]);
        let folder = tempfile::tempdir().unwrap();
        let Ok(mut server) = xvfb.arg(folder.path()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()
        else {
            assert!(std::env::var_os("CI").is_none(), "Xvfb is not installed");
            eprintln!("skipped: Xvfb is not installed");
            return None;
        };
        let number = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Some(Desktop { _server: Running(server), display: format!(":{number}"), folder })
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.folder).env("DISPLAY", &self.display).env_remove("WAYLAND_DISPLAY");
        command.env("XDG_RUNTIME_DIR", self.folder.path()).env("LC_ALL", "C.UTF-8");
        command
    }

    fn parlour(&self) -> Command {
        let mut command = self.command(env!("CARGO_BIN_EXE_parlour"));
        command.args(["--seed", "1", "--data-dir", "."]);
        command
    }

    fn xdotool(&self, arguments: &str) -> String {
        let output = self.command("xdotool").args(arguments.split(' ')).output().unwrap();
        String::from_utf8_lossy(&output.stdout).trim().to_owned()
    }

    fn title(&self) -> String {
        self.xdotool("search --name ^Parlour getwindowname")
    }

    #[track_caller]
    fn wait(&self, what: &str, mut holds: impl FnMut() -> bool) {
        let start = Instant::now();
        while !holds() {
            assert!(start.elapsed() < PATIENCE, "no {what}, at {:?}", self.title());
            sleep(Duration::from_millis(50));
        }
    }

    /// Runs an xdotool command, and waits for the title to hold this text.
    #[track_caller]
    fn expect(&self, arguments: &str, title: &str) {
        self.xdotool(arguments);
        self.wait(title, || self.title().contains(title));
    }

    /// Red, green and blue, from the frame buffer that Xvfb keeps as a file with the pixels last.
    fn pixel(&self, x: usize, y: usize) -> [u8; 3] {
        let screen = fs::read(self.folder.path().join("Xvfb_screen0")).unwrap();
        let at = screen.len() - 4 * (1280 * (800 - y) - x);
        [screen[at + 2], screen[at + 1], screen[at]]
    }
}

#[test]
fn all_three_games_are_played_in_the_real_window() {
    let Some(desktop) = Desktop::start() else { return };
    let mut parlour = Running(desktop.parlour().spawn().unwrap());
    desktop.expect("version", "Parlour — Welcome");
    desktop.wait("gold button", || desktop.pixel(150, 554) == [0xe0, 0xb2, 0x5a]);
    desktop.wait("green felt", || matches!(desktop.pixel(885, 330), [red, green, _] if green > 2 * red));
    // With no window manager, nothing else gives the window the keyboard.
    desktop.xdotool("search --name ^Parlour windowfocus --sync");

    desktop.expect("mousemove 270 611 click 1", "Two Player Mode — Player1(X) to move");
    desktop.expect("mousemove 500 260 click 1", "Player2(O) to move");
    desktop.expect("key Right Return Down Return Left Return Right Right Down space", "Player1(X) Wins!");

    desktop.expect("mousemove 0 0 key Escape Right Right Return", "Blackjack — Place your bet — Pot 500");
    desktop.expect("key Return", "You have 14 — Pot 490");
    desktop.expect("key s", "Dealer busts. You win — Pot 510");

    desktop.expect("key Escape Right Down Return", "Go — Black to play, move 1");
    desktop.expect("key Return Return", "White to play, move 2 — Refused: the point is occupied");
    desktop.expect("key Left Return ctrl+c u u", "Black to play, move 1");
    desktop.expect("key ctrl+v Right Return", "Black to play, move 3");
    desktop.expect("key p p a", "White wins by 6.5");
    desktop.xdotool("key ctrl+s o n e Return");
    let saved = desktop.folder.path().join("one.sgf");
    desktop.wait("saved record", || fs::read_to_string(&saved).is_ok_and(|sgf| sgf.contains("RE[W+6.5]")));

    desktop.expect("search --name ^Parlour windowsize 1 1 key --window 0 Escape", "Parlour — Welcome");
    desktop.xdotool("key Down Down Return");
    desktop.wait("exit", || parlour.0.try_wait().unwrap().is_some());
    assert!(parlour.0.wait().unwrap().success());

    let _again = Running(desktop.parlour().arg("one.sgf").spawn().unwrap());
    desktop.expect("version", "Parlour — Go — White wins by 6.5");
}

#[track_caller]
fn assert_explains(mut parlour: Command, cause: &str) {
    let output = parlour.output().unwrap();
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(
        output.status.code() == Some(1) && said.lines().count() == 1 && said.contains(cause),
        "{output:?}"
    );
}

#[test]
fn a_missing_display_or_adapter_is_explained_in_one_sentence() {
    let Some(desktop) = Desktop::start() else { return };
    let mut without_display = desktop.parlour();
    without_display.env_remove("DISPLAY");
    assert_explains(without_display, "no display");

    let mut without_adapter = desktop.parlour();
    without_adapter.env("VK_ICD_FILENAMES", "none.json").env("VK_DRIVER_FILES", "none.json");
    assert_explains(without_adapter, "no graphics adapter");
}
