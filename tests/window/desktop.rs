//! A display of its own under Xvfb, worked by xdotool.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::os::unix::fs::FileExt;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use tempfile::TempDir;

/// Only a hang takes this long, however busy the machine.
const TIMEOUT: Duration = Duration::from_secs(90);

pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

/// A display of the test's own, and an empty folder to work in.
pub struct Desktop {
    _server: Running,
    display: String,
    pub folder: TempDir,
}

impl Desktop {
    pub fn start() -> Desktop {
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
        let mut server =
            xvfb.arg(folder.path()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let number = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Desktop { _server: Running(server), display: format!(":{number}"), folder }
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.folder).env("DISPLAY", &self.display).env_remove("WAYLAND_DISPLAY");
        // No sound card, whatever the machine has.
        command.env("ALSA_CONFIG_PATH", "/dev/null").env_remove("LANGUAGE");
        command.env("XDG_RUNTIME_DIR", self.folder.path()).env("LC_ALL", "C.UTF-8");
        command
    }

    pub fn parlour(&self) -> Command {
        let mut command = self.command(env!("CARGO_BIN_EXE_parlour"));
        command.args(["--seed", "1", "--data-dir", "."]);
        command
    }

    pub fn xdotool(&self, arguments: &str) -> String {
        let output = self.command("xdotool").args(arguments.split(' ')).output().unwrap();
        String::from_utf8_lossy(&output.stdout).trim().to_owned()
    }

    pub fn title(&self) -> String {
        self.xdotool("search --name ^Parlour getwindowname")
    }

    #[track_caller]
    pub fn wait(&self, what: &str, mut holds: impl FnMut() -> bool) {
        let start = Instant::now();
        while !holds() {
            assert!(start.elapsed() < TIMEOUT, "no {what}, at {:?}", self.title());
            sleep(Duration::from_millis(5));
        }
    }

    /// Runs an xdotool command, and waits for the title to hold this text.
    #[track_caller]
    pub fn expect(&self, arguments: &str, title: &str) {
        self.xdotool(arguments);
        self.wait(title, || self.title().contains(title));
    }

    /// Red, green and blue, from the frame buffer that Xvfb keeps as a file with the pixels last.
    pub fn pixel(&self, x: u64, y: u64) -> [u8; 3] {
        let (screen, mut pixel) = (File::open(self.folder.path().join("Xvfb_screen0")).unwrap(), [0; 3]);
        screen
            .read_exact_at(&mut pixel, screen.metadata().unwrap().len() - 4 * (1280 * (800 - y) - x))
            .unwrap();
        [pixel[2], pixel[1], pixel[0]]
    }
}
